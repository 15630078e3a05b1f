#pragma once

#include "src/run/engine.h"
#include "src/run/kernel.h"

namespace frogsim {

/// Runs a design on the SystemC kernel. Only one can exist at a time. `netlist` is what elaborate()
/// gave for `build`.
std::unique_ptr<Engine> systemc_engine(const Builder& build,
                                       const std::shared_ptr<const Netlist>& netlist,
                                       const Delays& delays, bool is_in_lockstep = false);

}  // namespace frogsim
