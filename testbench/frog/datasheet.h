#pragma once

#include <vector>

#include "testbench/common/limit.h"
#include "testbench/frog/cycle_timing.h"

namespace frogsim::frog {

/// The lines of a circuit's datasheet, in an order in which each needs only earlier ones to be met.
/// If the circuit takes read and write scripts, `visuals` is its N, and each line gets its own.
std::vector<Limit> datasheet_limits(const Pinout& pinout, const CyclePlanner& planner,
                                    std::optional<std::size_t> visuals);

}  // namespace frogsim::frog
