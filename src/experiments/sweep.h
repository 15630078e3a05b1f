#pragma once

#include "src/experiments/batch/batch_results.h"
#include "src/experiments/batch/grid.h"

namespace frogsim {

/// Runs the design at every point of a grid, and maps where it passes and how it fails.
Answer sweep(const Design& design, const Grid& grid, const Execution& execution);

}  // namespace frogsim
