#include "src/cli/run_loop.h"

#include "src/cli/interrupt.h"
#include "src/cli/progress.h"

namespace frogsim::cli {

Outcome run_to_end(Simulation& simulation, OutputFile& out,
                   const std::function<void(const Row&)>& on_row) {
  ProgressBar bar{simulation.testbench().step_count(), simulation.testbench().step_noun()};
  while (!was_interrupted()) {
    const std::optional<Row> row = simulation.step();
    if (!row) return simulation.outcome();
    on_row(*row);
    if (bar.is_due() || out.is_half_full()) {
      const bool is_wanted = bar.is_due() || bar.is_drawn();
      bar.erase();
      out.flush();
      if (is_wanted) bar.draw(simulation.outcome().steps);
    }
  }
  Outcome outcome = simulation.outcome();
  outcome.interrupted = true;
  return outcome;
}

}  // namespace frogsim::cli
