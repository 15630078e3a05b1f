#pragma once

#include "src/config/settings.h"
#include "src/netlist/spread.h"

namespace frogsim {

/// Every element's delay, from the `delay.*`, `instance.*`, `corner.*` and `seed` settings.
struct DelayTable {
  Delays nominal;
  Delays actual;  ///< After the spread.

  Spread spread;
  std::uint64_t seed = 1;

  /// With `given`, those are the actual delays, and none are drawn.
  static DelayTable from(const Netlist& netlist, Settings& settings, const Delays* given = nullptr);
};

}  // namespace frogsim
