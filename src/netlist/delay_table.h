#pragma once

#include <string>
#include "src/config/settings.h"
#include "src/netlist/tolerance.h"

namespace frogsim {

/// A delay as it was typed: one time, or MIN:TYP:MAX.
struct GivenDelay {
  Range<Time> range;
  bool has_bounds = false;

  Range<Time> under(Value spread) const {
    return has_bounds ? range : spread_around(range.typical, spread);
  }
  bool operator==(const GivenDelay&) const = default;
};

inline constexpr std::string_view kInstancePrefix = "instance.";

/// The `instance.*` settings, matched to their elements. There may be one for each, so that is done
/// once for all runs.
using InstanceDelays = std::vector<std::pair<NetId, GivenDelay>>;
InstanceDelays read_instance_delays(const Netlist& netlist, Settings& settings);

/// Every element's delay, from the `delay.*`, `rise.*`, `fall.*`, `spread.*`, `instance.*`,
/// `corner.*` and `seed` settings.
struct DelayTable {
  Delays nominal{};
  Tolerance tolerance{};  ///< What a corner pins is exact here.
  Delays actual{};        ///< The die that `seed` draws from it.
  std::uint64_t seed = 1;
  bool is_seeded = false;

  /// Whether the user asks about every die within a tolerance, and not about one.
  bool is_open() const { return !is_seeded && !tolerance.is_exact(); }

  /// What a verdict holds for: "for every delay within the tolerance".
  std::string coverage() const;

  /// With `given`, those are the actual delays, and none are drawn.
  static DelayTable from(const Netlist& netlist, const InstanceDelays& instances,
                         Settings& settings, const Delays* given = nullptr);
};

}  // namespace frogsim
