#pragma once

#include <memory>
#include <optional>

#include "src/run/testbench.h"

namespace frogsim {

/// The testbench for a netlist that came from none of our circuits: a script with a column per
/// input, or else seeded random vectors of 0 and 1. It does not build the circuit.
///
/// Outputs are checked against the netlist's own untimed function, and so is what each flip-flop
/// takes. If it has other loops or memory, and so no such function, the check is only that each
/// cycle settles.
std::unique_ptr<Scenario> netlist_scenario(const Netlist& netlist,
                                           const std::optional<TextFile>& input,
                                           Settings& settings);

/// The same for a circuit wired in C++, whose columns are named after its ports. A `reference`, if
/// there is one, takes the place of the untimed function.
std::unique_ptr<Scenario> own_circuit_scenario(const Netlist& netlist, const Reference& reference,
                                               const std::optional<TextFile>& input,
                                               Settings& settings);

}  // namespace frogsim
