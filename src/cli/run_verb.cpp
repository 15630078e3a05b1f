#include <ctime>
#include <iostream>

#include "src/cli/interrupt.h"
#include "src/cli/run_loop.h"
#include "src/cli/run_outputs.h"
#include "src/cli/verbs.h"
#include "src/cli/viewer.h"
#include "src/report/run_report.h"
#include "src/run/waveform.h"

namespace frogsim::cli {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::optional<RunReport> report_for(const RunOptions& options, Simulation& simulation,
                                    std::optional<Waveform>& waveform) {
  if (!options.report) return std::nullopt;
  options.protect_inputs_from(*options.report);
  return std::make_optional<RunReport>(simulation, *options.report,
                                       waveform ? &*waveform : nullptr);
}

}  // namespace

ExitStatus run(const RunOptions& options) {
  std::optional<ScratchDirectory> scratch;
  const std::optional<WaveformRequest> request = waveform_request(options, scratch);
  Simulation simulation{Design{options.job()}, options.engine};
  Testbench& testbench = simulation.testbench();
  if (options.dump && testbench.dump().rows.empty()) {
    throw UserError("--dump: {} stores nothing; leave it out", simulation.outcome().circuit);
  }

  const double elaborated = cpu_seconds();
  defer_interrupts();
  std::optional<Waveform> waveform;
  if (request) waveform.emplace(simulation, *request);
  std::optional<RunReport> report = report_for(options, simulation, waveform);

  // A CSV file holds one table, so there the dump takes the place of the rows.
  const bool dump_only = options.dump && options.format == Format::kCsv;
  OutputFile out;
  const auto results = result_writer(options.format, out,
                                     dump_only ? testbench.dump().columns : testbench.columns());
  Outcome outcome = run_to_end(simulation, out, [&](const Row& row) {
    if (!dump_only) results->row(row);
  });
  if (waveform) waveform->finish();

  std::vector<Table> tables = testbench.summary();
  if (options.dump) tables.push_back(testbench.dump());
  if (report && !report->finish(tables, was_interrupted)) {
    std::cerr << "frogsim: interrupted, so no report was written\n";
    outcome.interrupted = true;
    report.reset();
  }
  if (dump_only) {
    for (const Row& row : tables.back().rows) results->row(row);
  }
  results->finish(tables, outcome);
  out.commit();
  // Only now that every write has succeeded do earlier files give way.
  if (report) report->commit();
  if (waveform) {
    for (const std::string& remark : waveform->commit()) std::cerr << "frogsim: " << remark << '\n';
  }
  if (options.format == Format::kCsv && outcome.needs_telling()) std::cerr << describe(outcome);
  if (options.stats) {
    std::cerr << fmt::format("CPU seconds: {:.4f} to elaborate, {:.4f} to simulate; {} changes\n",
                             elaborated, cpu_seconds() - elaborated, outcome.changes);
  }

  if (outcome.interrupted) return ExitStatus::kInterrupted;
  if (options.view) show_in_gtkwave(save_file_for(request->vcd));
  return outcome.findings.ok() ? ExitStatus::kOk : ExitStatus::kMisbehaved;
}

}  // namespace frogsim::cli
