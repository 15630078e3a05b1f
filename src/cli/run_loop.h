#pragma once

#include <functional>

#include "src/run/simulation.h"

namespace frogsim::cli {

/// Steps a simulation until it ends or is interrupted, showing progress. `out` is standard output,
/// which may share the terminal with the progress bar.
Outcome run_to_end(Simulation& simulation, OutputFile& out,
                   const std::function<void(const Row&)>& on_row);

}  // namespace frogsim::cli
