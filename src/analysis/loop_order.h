#pragma once

#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// An order in which to work out whole waveforms. Each net comes after its inputs where it can, and
/// the nets of a loop stand together, so that going round it again disturbs little else.
std::vector<NetId> loop_order(const Netlist& netlist);

}  // namespace frogsim
