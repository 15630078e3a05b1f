#include "src/cli/machine_verbs.h"
#include "src/cli/run_outputs.h"
#include "src/cli/terminal_monitor.h"
#include "src/machines/anatomy.h"
#include "src/machines/dump.h"
#include "src/machines/run_page.h"

namespace frogsim::cli {
namespace {

void run_to_end(kit::Bench& bench, const kit::Bench::RowSink& emit,
                const std::optional<kit::Dump>& dump, OutputFile& out, Outcome& outcome) {
  ProgressBar bar{bench.step_limit(), outcome.step_noun};
  for (; !bench.is_over() && !was_interrupted(); ++outcome.steps) {
    bench.step(emit, outcome.findings);
    if (dump) dump->check();
    flush_past(bar, out, outcome.steps);
  }
  outcome.interrupted = was_interrupted();
  outcome.simulated = kit::now();
}

}  // namespace

ExitStatus run_machine(const kit::Machine& machine, const RunOptions& options) {
  const kit::Setup setup = setup_of(machine, options);
  const kit::Loaded loaded = setup.load();
  defer_interrupts();
  RunOutputs outputs{options};
  const std::optional<WaveformRequest>& request = outputs.waveform();
  const std::unique_ptr<kit::Bench> bench = loaded.make(loaded.seed, TerminalMonitor{});
  kit::Tracer tracer{bench->top()};
  std::optional<kit::Dump> dump;
  if (request) dump.emplace(tracer, *request);
  std::optional<kit::RunPage> page;
  if (options.report) page.emplace(*bench, tracer, request ? request->window : Window{});

  Outcome outcome;
  outcome.circuit = machine.name;
  outcome.step_noun = machine.step_noun;
  outcome.elements = kit::descendants_of<sc_core::sc_module>(bench->top()).size();
  for (const Finding& note : loaded.notes) outcome.findings.note(note.kind, [&] { return note; });
  outputs.begin_rows(bench->columns(), setup.settings);
  const auto emit = [&](const Row& row) {
    outputs.add_row(row);
    if (page) page->add_row(row);
  };
  run_to_end(*bench, emit, dump, outputs.standard_output(), outcome);
  outcome.changes = tracer.change_count();

  const std::vector<Table> tables = bench->summary();
  if (dump) dump->finish(bench->layout(), outcome);
  if (options.plot && !outcome.interrupted) outputs.files().write(*options.plot, bench->plot());
  if (page && !outcome.interrupted)
    outputs.files().write(*options.report, page->html(tables, outcome));
  return outputs.conclude(tables, outcome, dump ? &dump->files() : nullptr);
}

}  // namespace frogsim::cli
