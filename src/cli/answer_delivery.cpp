#include "src/cli/answer_delivery.h"

#include "src/cli/output_set.h"
#include "src/cli/progress.h"
#include "src/experiments/batch/shards.h"
#include "src/report/answer_report.h"

namespace frogsim::cli {

void print(const Answer& answer, Format format, const Provenance& provenance) {
  OutputFile out;
  if (format == Format::kTable) print_text(out, answer);
  if (format == Format::kJson) print_json(out, answer, provenance);
  if (format == Format::kCsv && !answer.tables.empty()) print_csv(out, answer.tables.front());
  out.commit();
  if (format == Format::kCsv && ((!answer.ok && !answer.is_measurement) || answer.is_undecided ||
                                 answer.has_caveats || was_interrupted()))
    print_on_stderr(answer.conclusion);
}

ExitStatus deliver(const ExperimentOptions& options, const Settings& settings,
                   const std::function<Answer(const Execution&)>& ask) {
  TerminalMonitor monitor;
  Execution execution{monitor};
  execution.shard = parsed("--shard", options.shard, Shard::parse).value_or(Shard{});
  for (const std::string& path : options.merge)
    execution.shards_to_merge.push_back(read_text_file(path));
  if (options.jobs) limit_threads(*options.jobs);

  defer_interrupts();
  std::vector<std::string> inputs = options.input_files(settings);
  inputs.insert(inputs.end(), options.merge.begin(), options.merge.end());
  OutputSet outputs{std::move(inputs)};
  outputs.prepare(options.plot, ".svg");
  outputs.prepare(options.report, ".html");
  outputs.prepare(options.write_config, ".toml");

  Answer answer = ask(execution);
  answer.ok = answer.ok && !was_interrupted();
  monitor.finish();
  if (options.plot) outputs.write(*options.plot, answer.plot);
  if (options.report)
    outputs.write(*options.report, answer_report(answer, options.provenance(settings)));
  for (const TextFile& file : answer.files) {
    std::error_code ignored;  // If it cannot be made, the write says why.
    std::filesystem::create_directories(std::filesystem::path{file.name}.parent_path(), ignored);
    outputs.write(file.name, file.text);
  }
  print(answer, options.format, options.provenance(settings));
  outputs.commit();
  if (was_interrupted()) return ExitStatus::kInterrupted;
  if (!answer.ok && !answer.is_measurement) return ExitStatus::kMisbehaved;
  return answer.is_undecided ? ExitStatus::kUndecided : ExitStatus::kOk;
}

}  // namespace frogsim::cli
