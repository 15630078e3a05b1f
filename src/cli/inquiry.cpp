#include "src/cli/inquiry.h"

#include <iostream>

#include "src/cli/output_set.h"
#include "src/cli/terminal_monitor.h"
#include "src/experiments/shard_files.h"
#include "src/report/answer_report.h"

namespace frogsim::cli {
namespace {

/// Whatever a testbench notes before time zero limits what any verdict on the design is worth.
void add_caveats(Answer& answer, const Design& design) {
  if (!design.job().netlist_file || !require_valid(design)) return;
  const Simulation simulation{design, EngineKind::kFast};
  for (const Finding& note : simulation.outcome().findings.notes())
    answer.add_caveat(note.kind, note.what);
}

}  // namespace

void print(const Answer& answer, Format format) {
  OutputFile out;
  if (format == Format::kTable) print_text(out, answer);
  if (format == Format::kJson) print_json(out, answer);
  if (format == Format::kCsv && !answer.tables.empty()) print_csv(out, answer.tables.front());
  out.commit();
  if (format == Format::kCsv && (!answer.ok || answer.has_caveats || was_interrupted()))
    std::cerr << answer.conclusion;
}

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
  std::vector<std::string> inputs = options.input_files();
  inputs.insert(inputs.end(), options.merge.begin(), options.merge.end());
  OutputSet outputs{std::move(inputs)};
  outputs.prepare(options.plot, ".svg");
  outputs.prepare(options.report, ".html");
  outputs.prepare(options.write_config, ".toml");

  const Answer answer = ask(execution);
  monitor.finish();
  if (options.plot) outputs.write(*options.plot, answer.plot);
  if (options.report) outputs.write(*options.report, answer_report(answer, options.command));
  for (const TextFile& file : answer.files) {
    std::error_code ignored;  // If it cannot be made, the write says why.
    std::filesystem::create_directories(std::filesystem::path{file.name}.parent_path(), ignored);
    outputs.write(file.name, file.text);
  }
  print(answer, options.format);
  outputs.commit();
  if (was_interrupted()) return ExitStatus::kInterrupted;
  return answer.ok ? ExitStatus::kOk : ExitStatus::kMisbehaved;
}

}  // namespace frogsim::cli
