#pragma once

#include "src/formats/settings.h"
#include "src/netlist/netlist.h"

namespace frogsim {

/// Every element's delay, from the `delay.*`, `instance.*` and `seed` settings.
struct DelayTable {
  Delays nominal;
  Delays actual;  ///< After the spread.

  static DelayTable from(const Netlist& netlist, Settings& settings);
};

}  // namespace frogsim
