#pragma once

#include "src/experiments/batch/batch_results.h"
#include "src/experiments/batch/grid.h"
#include "testbench/kit/machine.h"

namespace frogsim::kit {

inline constexpr std::size_t kMostSweepRuns = 1'000'000;

/// The mean of one of a machine's figures at every point of a grid, with its 95% interval. Every
/// point has the same seeds, so that a difference between points is the setting's doing.
Answer sweep(const Setup& setup, const Grid& grid, const std::string& measure_name,
             std::size_t seeds, const Execution& execution);

}  // namespace frogsim::kit
