#pragma once

#include <memory>
#include <systemc>

#include "src/netlist/netlist.h"

namespace frogsim {

/// Builds a netlist out of the element modules, with a module for each scope of its dotted names.
std::unique_ptr<sc_core::sc_module> build_from(const Netlist& netlist);

}  // namespace frogsim
