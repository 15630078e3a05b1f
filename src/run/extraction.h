#pragma once

#include <systemc>

#include "src/netlist/netlist.h"

namespace frogsim {

/// Reads the netlist out of an elaborated design. Each net's id is that of its Wire.
Netlist extract_netlist(const sc_core::sc_module& top);

}  // namespace frogsim
