#pragma once

#include <functional>
#include <string>
#include <vector>

#include "src/config/settings.h"
#include "src/netlist/netlist.h"
#include "src/results/findings.h"

namespace frogsim {

inline constexpr std::string_view kAssertion = "assertion";
inline constexpr std::string_view kNarrowPulse = "narrow-pulse";

/// The user's `check.` settings, `@assert` among them. They look at every change of their nets, and
/// not only at samples. Where globs overlap, the strictest stands.
class NetChecks final : public ChangeSink {
 public:
  /// `during` names the step that is under way. The other three must outlive it.
  NetChecks(const Netlist& netlist, Settings& settings, Findings& findings,
            std::function<std::string()> during);

  bool empty() const { return checked_.empty(); }
  NetId first_net() const { return checked_.front().net; }
  /// What it checks, in a phrase for each kind: "the pulses of 2 nets".
  std::vector<std::string> subjects() const;

  /// Call as the run starts.
  void check_at_rest();
  void consume(std::span<const Change> changes) override;

 private:
  struct Checked {
    NetId net{};
    Value value;
    Value most = kOne;
    Time least_width{};
    const Settings::Entry* most_from = nullptr;
    const Settings::Entry* width_from = nullptr;
    std::optional<Time> crossed_at{};  ///< When it last left 0 or came to it.
  };

  Checked& checked(std::string_view name);
  void report_excess(const Checked& checked, Time time);
  void report_pulse(const Checked& checked, Time from, Time to);

  const Netlist& netlist_;
  Findings& findings_;
  std::function<std::string()> during_;
  std::vector<Checked> checked_;
  PerNet<std::uint32_t> number_of_;  ///< A position in `checked_` from 1, or 0.
};

/// Reads the `waive."GLOB"` settings into `findings`. `kinds` are those that a run can report.
void read_waivers(const Netlist& netlist, Settings& settings, std::vector<std::string> kinds,
                  Findings& findings);

}  // namespace frogsim
