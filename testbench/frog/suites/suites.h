#pragma once

#include <string_view>
#include <vector>

#include "src/run/check.h"
#include "testbench/frog/reference/memory.h"

namespace frogsim::frog {

/// The checks for one of FROG's circuits. The whole family takes in N = 1 to 4, and the circuit's
/// parts.
std::vector<Check> suite_for(std::string_view circuit, const reference::Sizes& sizes,
                             Variety variety);

}  // namespace frogsim::frog
