#include <ctime>

#include "src/cli/interrupt.h"
#include "src/cli/run_loop.h"
#include "src/cli/run_outputs.h"
#include "src/cli/verbs.h"
#include "src/report/run_report.h"
#include "src/run/waveform.h"

namespace frogsim::cli {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace

ExitStatus run(const RunOptions& options) {
  Simulation simulation{Design{options.job()}, options.engine};
  Testbench& testbench = simulation.testbench();
  if (options.dump && testbench.dump().rows.empty()) {
    throw UserError("--dump: {} stores nothing; leave it out", simulation.outcome().circuit);
  }

  const double elaborated = cpu_seconds();
  defer_interrupts();
  RunOutputs outputs{options};
  std::optional<Waveform> waveform;
  if (outputs.waveform()) waveform.emplace(simulation, *outputs.waveform());
  std::optional<RunReport> report;
  if (options.report) report.emplace(simulation, waveform ? &*waveform : nullptr);

  // A CSV file holds one table, so there the dump takes the place of the rows.
  const bool dump_only = options.dump && options.format == Format::kCsv;
  outputs.begin_rows(dump_only ? testbench.dump().columns : testbench.columns(),
                     simulation.settings());
  Outcome outcome = run_to_end(simulation, outputs.standard_output(), [&](const Row& row) {
    if (!dump_only) outputs.add_row(row);
  });
  if (waveform) waveform->finish();

  std::vector<Table> tables = testbench.summary();
  if (options.dump) tables.push_back(testbench.dump());
  if (report) {
    const std::optional<std::string> page = report->html(tables, was_interrupted);
    if (page) outputs.files().write(*options.report, *page);
    outcome.interrupted = !page;
  }
  if (dump_only) {
    for (const Row& row : tables.back().rows) outputs.add_row(row);
  }
  const ExitStatus status =
      outputs.conclude(tables, outcome, waveform ? &waveform->files() : nullptr);
  if (options.stats) {
    print_on_stderr(
        fmt::format("CPU seconds: {:.4f} to elaborate, {:.4f} to simulate; {} changes\n",
                    elaborated, cpu_seconds() - elaborated, outcome.changes));
  }
  return status;
}

}  // namespace frogsim::cli
