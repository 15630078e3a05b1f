#include <iostream>

#include "src/cli/machine_verbs.h"
#include "src/cli/run_outputs.h"
#include "src/cli/terminal_monitor.h"
#include "src/machines/anatomy.h"
#include "src/machines/dump.h"
#include "src/machines/run_page.h"

namespace frogsim::cli {
namespace {

/// What a run writes besides its results. No earlier file gives way until commit().
class SideFiles {
 public:
  SideFiles(const RunOptions& options, const std::optional<WaveformRequest>& request,
            kit::Bench& bench, kit::Tracer& tracer)
      : bench_(bench) {
    if (request) dump_.emplace(tracer, *request);
    if (options.plot) plot_.emplace(options.checked_output(*options.plot, ".svg"));
    if (!options.report) return;
    report_.emplace(options.checked_output(*options.report, ".html"));
    page_.emplace(bench, tracer, request ? request->window : Window{});
  }

  void add_row(const Row& row) {
    if (page_) page_->add_row(row);
  }
  void check() const {
    if (dump_) dump_->check();
  }

  void finish(std::span<const Table> tables, const Outcome& outcome) {
    if (dump_) dump_->finish(bench_.layout(), outcome);
    if (plot_) plot_->write(bench_.plot());
    if (report_ && page_) report_->write(page_->html(tables, outcome));
    if (plot_) plot_->flush();
    if (report_) report_->flush();
  }

  void commit(Time end) {
    if (plot_) plot_->commit();
    if (report_) report_->commit();
    if (!dump_) return;
    for (const std::string& remark : dump_->commit(end)) std::cerr << "frogsim: " << remark << '\n';
  }

 private:
  kit::Bench& bench_;
  std::optional<kit::Dump> dump_;
  std::optional<kit::RunPage> page_;
  std::optional<OutputFile> plot_, report_;
};

Outcome run_to_end(const kit::Machine& machine, kit::Bench& bench, SideFiles& files,
                   ResultWriter& results, OutputFile& out) {
  Outcome outcome;
  outcome.circuit = machine.name;
  outcome.step_noun = machine.step_noun;
  outcome.elements = kit::descendants_of<sc_core::sc_module>(bench.top()).size();
  const kit::Bench::RowSink emit = [&](const Row& row) {
    results.row(row);
    files.add_row(row);
  };
  ProgressBar bar{bench.step_limit(), machine.step_noun};
  for (; !bench.is_over() && !was_interrupted(); ++outcome.steps) {
    bench.step(emit, outcome.findings);
    files.check();
    flush_past(bar, out, outcome.steps);
  }
  outcome.interrupted = was_interrupted();
  outcome.simulated = kit::now();
  return outcome;
}

}  // namespace

ExitStatus run_machine(const kit::Machine& machine, const RunOptions& options) {
  std::optional<ScratchDirectory> scratch;
  const std::optional<WaveformRequest> request = waveform_request(options, scratch);
  const kit::Setup::Loaded loaded = setup_of(machine, options).load();
  defer_interrupts();
  const std::unique_ptr<kit::Bench> bench = loaded.make(loaded.seed, TerminalMonitor{});
  kit::Tracer tracer{bench->top()};
  SideFiles files{options, request, *bench, tracer};

  OutputFile out;
  const auto results = result_writer(options.format, out, bench->columns());
  Outcome outcome = run_to_end(machine, *bench, files, *results, out);
  outcome.changes = tracer.change_count();
  const std::vector<Table> tables = bench->summary();
  files.finish(tables, outcome);
  results->finish(tables, outcome);
  out.commit();
  files.commit(outcome.simulated);
  if (options.format == Format::kCsv && outcome.needs_telling()) std::cerr << describe(outcome);

  if (outcome.interrupted) return ExitStatus::kInterrupted;
  if (request && options.view) show_in_gtkwave(save_file_for(request->vcd));
  return outcome.findings.ok() ? ExitStatus::kOk : ExitStatus::kMisbehaved;
}

}  // namespace frogsim::cli
