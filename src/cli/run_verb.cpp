#include <ctime>
#include <utility>

#include "src/cli/interrupt.h"
#include "src/cli/progress.h"
#include "src/cli/run_outputs.h"
#include "src/cli/verbs.h"
#include "src/report/run_report.h"
#include "src/run/waveform.h"

namespace frogsim::cli {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void write_report(RunReport& report, std::span<const Table> tables, const RunOptions& options,
                  const Settings& settings, RunOutputs& outputs) {
  outputs.files().write(*options.report, report.html(tables, options.provenance(settings)));
  if (report.is_cut_short()) print_on_stderr("frogsim: " + report.extent().value_or("") + '\n');
}

}  // namespace

ExitStatus run(const RunOptions& options, const BehaviouralModel* model) {
  Job job = options.job();
  // Ctrl-C ends a long elaboration at once, but only cuts a model's preparation short.
  std::optional<Design> design;
  if (model == nullptr) design.emplace(std::exchange(job, {}));
  defer_interrupts();
  const Settings& settings = design ? design->settings() : job.settings;
  RunOutputs outputs{options, settings};
  const std::unique_ptr<Run> run = design ? std::make_unique<Simulation>(*design, options.engine)
                                          : model->start(job, TerminalMonitor{});
  if (options.dump && run->dump().rows.empty())
    throw UserError("--dump: {} stores nothing; leave it out", run->outcome().circuit);
  const double elaborated = cpu_seconds();

  std::optional<Waveform> waveform;
  if (outputs.waveform()) waveform.emplace(*run, *outputs.waveform());
  std::optional<RunReport> report;
  if (options.report) report.emplace(*run, outputs.excerpt());

  // A CSV file holds one table, so there the dump takes the place of the rows.
  const bool dump_only = options.dump && options.format == Format::kCsv;
  outputs.begin_rows(dump_only ? run->dump().columns : run->columns(), settings);
  Outcome outcome = run_to_end(*run, outputs.standard_output(), [&](const Row& row) {
    if (!dump_only) outputs.add_row(row);
    if (report) report->add_row(row);
  });
  if (waveform) waveform->finish();

  std::vector<Table> tables = run->summary();
  if (options.dump) tables.push_back(run->dump());
  if (options.plot && !outcome.interrupted) outputs.files().write(*options.plot, run->plot());
  if (report && !outcome.interrupted) {
    write_report(*report, tables, options, settings, outputs);
    outcome.interrupted = was_interrupted();
  }
  if (dump_only) {
    for (const Row& row : tables.back().rows) outputs.add_row(row);
  }
  const ExitStatus status = outputs.conclude(tables, outcome, waveform ? &*waveform : nullptr);
  if (options.stats) {
    print_on_stderr(
        fmt::format("CPU seconds: {:.4f} to elaborate, {:.4f} to simulate; {} changes\n",
                    elaborated, cpu_seconds() - elaborated, outcome.changes));
  }
  return status;
}

}  // namespace frogsim::cli
