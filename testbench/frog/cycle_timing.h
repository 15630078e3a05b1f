#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/formats/settings.h"
#include "testbench/common/delay_table.h"
#include "testbench/frog/pins.h"

namespace frogsim::frog {

/// The `cycle.` settings, as given for a run or for one row of a script.
struct CycleSettings {
  std::optional<Time> on, off, strobe;
  std::optional<Time> a_rise, b_rise, nbhood_rise;
  std::optional<Time> a_fall, b_fall, nbhood_fall;

  /// These, with `base` filling the gaps.
  CycleSettings over(const CycleSettings& base) const;
};

struct CycleKey {
  std::string_view name;
  std::optional<Time> CycleSettings::*field;
  Time (*parse)(std::string_view);
  std::optional<Role> needs;
};

/// The keys that mean something for a circuit with these pins.
std::vector<CycleKey> cycle_keys(const Pinout& pinout);

/// A cycle's edges. Rises count from the nominal rise, and falls from the nominal fall, `on` later.
struct CycleTiming {
  struct Edges {
    Time rise{}, fall{};
  };

  Time on{}, off{};
  std::array<Edges, 5> by_role{};

  Edges& operator[](Role role) { return by_role.at(static_cast<std::size_t>(role)); }
  const Edges& operator[](Role role) const { return by_role.at(static_cast<std::size_t>(role)); }

  /// How long before the nominal rise the first edge comes, and how long after the fall the last.
  Time lead() const;
  Time tail() const;
};

/// Turns cycle settings into edges, with defaults that suit the delays.
class CyclePlanner {
 public:
  CyclePlanner(const Pinout& pinout, const Netlist& netlist, const DelayTable& delays,
               Settings& settings);

  /// The edges for a row's own settings. Throws if they would come out of order.
  CycleTiming timing(const CycleSettings& row) const;
  /// The edges where no row has settings of its own.
  CycleTiming common_timing() const;
  /// The idle time that opens a run. It shows the circuit at rest, and lets Verilog power up.
  Time lead_in() const;
  /// Long enough for any cycle's activity to die away.
  Time time_to_rest() const;

  // The largest nominal delays.
  Time slowest_gate() const { return gate_; }
  Time tau() const { return tau_; }
  Time mu() const { return mu_; }
  /// An edited netlist may have no DELAY under this key.
  bool has_delay(const std::string& key) const { return delay_keys_.contains(key); }

 private:
  Time time_to_answer() const;

  CycleSettings run_;
  std::string origin_ = "defaults";
  bool has_b_, has_strobe_;
  int mis_levels_;
  Time gate_ = kPicosecond;  ///< The slowest.
  Time typical_gate_{};      ///< The median, which a few odd ones do not move.
  Time tau_{}, mu_{};
  std::set<std::string> delay_keys_;
  Time time_to_write_{};
};

/// Throws unless a cycle's last edge comes before the first edge of the next.
void require_idle_between(const CycleTiming& cycle, const CycleTiming& next);

}  // namespace frogsim::frog
