#pragma once

#include "src/experiments/grid.h"
#include "src/experiments/ledger.h"

namespace frogsim {

/// Runs the design at every point of a grid, and maps where it passes and how it fails.
Answer sweep(const Design& design, const Grid& grid, const Execution& execution);

}  // namespace frogsim
