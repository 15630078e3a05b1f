#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "src/config/settings.h"
#include "src/netlist/delay_table.h"
#include "src/run/cycles/pins.h"
#include "src/run/limit.h"

namespace frogsim {

struct CycleKey {
  std::string_view name;
  Time (*parse)(std::string_view);
};

/// `cycle.on` and `cycle.off`, which every circuit has.
std::vector<CycleKey> plain_cycle_keys();

/// The `cycle.` settings of a run or of one row, in the order of their keys.
using CycleSettings = std::array<std::optional<Time>, 9>;

/// A cycle's edges. Rises count from the nominal rise, and falls from the nominal fall, `on` later.
struct CycleTiming {
  struct Edges {
    Time rise{}, fall{};
  };

  Time on{}, off{};
  std::array<Edges, kMostEdgeGroups> by_group{};

  Edges& operator[](EdgeGroup group) { return by_group.at(static_cast<std::size_t>(group)); }
  const Edges& operator[](EdgeGroup group) const {
    return by_group.at(static_cast<std::size_t>(group));
  }

  /// How long before the nominal rise the first edge comes, and how long after the fall the last.
  Time lead() const;
  Time tail() const;
};

/// Turns cycle settings into edges, with defaults that suit the delays. This one moves all the
/// inputs together, and allows for the longest path.
class CyclePlanner {
 public:
  CyclePlanner(const Netlist& netlist, const DelayTable& delays, Settings& settings,
               const std::vector<CycleKey>& keys = plain_cycle_keys());
  virtual ~CyclePlanner() = default;

  /// The edges for a row's own settings. Throws if they would come out of order.
  CycleTiming timing(CycleSettings row) const;
  /// The edges where no row has settings of its own.
  CycleTiming common_timing() const;

  /// The idle time that opens a run. It shows the circuit at rest, and lets Verilog power up.
  Time lead_in() const;
  /// Long enough for any cycle's activity to die away.
  Time time_to_rest() const { return with_margin(time_to_settle()); }
  Time slowest_gate() const { return gate_; }

  /// The lines of the circuit's datasheet.
  virtual std::vector<Limit> limits() const;

 protected:
  /// Twice `needed`, rounded up to two digits so that waveforms have round times.
  static Time with_margin(Time needed);
  /// Sets `on` and `off` around edges that are already in place, and checks them.
  void set_lengths(CycleTiming& timing, const CycleSettings& given, Time time_to_sample) const;

  virtual Time time_to_settle() const;
  virtual CycleTiming plan(const CycleSettings& given) const;

 private:
  const Netlist& netlist_;
  const Delays& nominal_;
  CycleSettings run_;
  std::string origin_ = "defaults";
  std::optional<Time> lead_in_;
  Time gate_ = kPicosecond;
  mutable std::optional<Time> crossing_;
};

/// For flip-flops. Inputs hold, so no idle time is needed, and `cycle.on` alone is the clock
/// period. Any `cycle.off` lies between the clock and the next row's inputs.
class ClockPlanner final : public CyclePlanner {
 public:
  using CyclePlanner::CyclePlanner;
  std::vector<Limit> limits() const override;

 private:
  Time time_to_settle() const override;
  CycleTiming plan(const CycleSettings& given) const override;
};

/// Throws unless a cycle's last edge comes before the first edge of the next.
void require_idle_between(const CycleTiming& cycle, const CycleTiming& next);

}  // namespace frogsim
