#pragma once

#include <vector>

#include "src/run/limit.h"
#include "testbench/frog/stimulus/edge_planner.h"

namespace frogsim::frog {

/// The lines of a circuit's datasheet, in an order in which each needs only earlier ones to be met.
/// If the circuit takes read and write scripts, `visuals` is its N, and each line gets its own.
std::vector<Limit> datasheet_limits(const EdgePlanner& planner, std::optional<std::size_t> visuals);

}  // namespace frogsim::frog
