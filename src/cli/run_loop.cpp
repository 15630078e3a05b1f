#include "src/cli/run_loop.h"

#include "src/cli/interrupt.h"
#include "src/cli/run_outputs.h"

namespace frogsim::cli {

Outcome run_to_end(Simulation& simulation, OutputFile& out,
                   const std::function<void(const Row&)>& on_row) {
  ProgressBar bar{simulation.testbench().step_count(), simulation.testbench().step_noun()};
  while (!was_interrupted()) {
    const std::optional<Row> row = simulation.step();
    if (!row) return simulation.outcome();
    on_row(*row);
    flush_past(bar, out, simulation.outcome().steps);
  }
  Outcome outcome = simulation.outcome();
  outcome.interrupted = true;
  return outcome;
}

}  // namespace frogsim::cli
