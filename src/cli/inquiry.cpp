#include "src/cli/inquiry.h"

#include <iostream>

#include "src/cli/terminal_monitor.h"
#include "src/experiments/shard_files.h"
#include "src/report/answer_report.h"

namespace frogsim::cli {
namespace {

/// Whatever a testbench notes before time zero limits what any verdict on the design is worth.
void add_caveats(Answer& answer, const Design& design) {
  if (!design.job().netlist_file || !require_valid(design)) return;
  const Simulation simulation{design, EngineKind::kFast};
  for (const Finding& note : simulation.outcome().findings.notes()) {
    answer.conclusion.insert(0, fmt::format("Note: {}.\n", note.what));
    answer.facts.emplace_back(note.kind, note.what);
  }
}

void print(const Answer& answer, Format format) {
  OutputFile out;
  if (format == Format::kTable) print_text(out, answer);
  if (format == Format::kJson) print_json(out, answer);
  if (format == Format::kCsv && !answer.tables.empty()) print_csv(out, answer.tables.front());
  out.commit();
  if (format == Format::kCsv && (!answer.ok || was_interrupted())) std::cerr << answer.conclusion;
}

}  // namespace

ExitStatus inquire(const InquiryOptions& options, Ask ask) {
  const Design design{options.job()};
  return deliver(options, [&](const Execution& execution) {
    Answer answer = ask(options, design, execution);
    add_caveats(answer, design);
    return answer;
  });
}

ExitStatus deliver(const InquiryOptions& options,
                   const std::function<Answer(const Execution&)>& ask) {
  TerminalMonitor monitor;
  Execution execution{monitor};
  if (options.shard)
    execution.shard =
        located([] { return "--shard"; }, [&] { return parse_shard(*options.shard); });
  for (const std::string& path : options.merge)
    execution.shards_to_merge.push_back(read_text_file(path));
  if (options.jobs) limit_threads(*options.jobs);

  defer_interrupts();
  // Opened before the work, so that a bad name costs none of it.
  std::optional<OutputFile> plot;
  if (options.plot) plot.emplace(options.checked_output(*options.plot, ".svg"));

  std::optional<OutputFile> report;
  if (options.report) report.emplace(options.checked_output(*options.report, ".html"));

  const Answer answer = ask(execution);
  monitor.finish();
  if (plot) plot->write(answer.plot);
  if (report) report->write(answer_report(answer, options.command));
  for (std::optional<OutputFile>* file : {&plot, &report}) {
    if (*file) (*file)->flush();
  }
  print(answer, options.format);
  for (std::optional<OutputFile>* file : {&plot, &report}) {
    if (*file) (*file)->commit();
  }
  if (was_interrupted()) return ExitStatus::kInterrupted;
  return answer.ok ? ExitStatus::kOk : ExitStatus::kMisbehaved;
}

}  // namespace frogsim::cli
