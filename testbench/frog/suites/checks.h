#pragma once

#include <vector>

#include "src/run/check.h"
#include "testbench/frog/reference/memory.h"

namespace frogsim::frog {

/// The checks for one of FROG's circuits. The whole family takes in N = 1 to 4, and its parts.
std::vector<Check> suite_for(std::string_view circuit, const reference::Sizes& sizes,
                             Variety variety);

/// Each behaviour that section 2.2 claims of a chain, tried at each of its first three positions.
std::vector<Check> behaviour_checks(std::size_t visuals, std::size_t chain_length);

/// The faults of the schematic itself, each with its shortest script.
std::vector<Check> known_fault_checks(std::size_t visuals);

/// Every input from a set that covers each threshold, in every state of a chain that they can
/// reach.
Check state_search(std::size_t visuals, std::size_t chain_length);

/// Tables 3.1 and 3.2 and the MIU's order of precedence, over grids that include every tie.
Check mis_table();
Check miu_table(std::size_t levels);
Check decision_table(std::size_t visuals);

}  // namespace frogsim::frog
