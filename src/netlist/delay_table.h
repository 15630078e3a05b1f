#pragma once

#include "src/config/settings.h"
#include "src/netlist/tolerance.h"

namespace frogsim {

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

  /// With `given`, those are the actual delays, and none are drawn.
  static DelayTable from(const Netlist& netlist, Settings& settings, const Delays* given = nullptr);
};

}  // namespace frogsim
