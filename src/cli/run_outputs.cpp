#include "src/cli/run_outputs.h"

#include "src/cli/gtkwave.h"
#include "src/cli/interrupt.h"
#include "src/cli/progress.h"
#include "src/support/quantities.h"

namespace frogsim::cli {
namespace {

void tell(const std::vector<std::string>& remarks) {
  for (const std::string& remark : remarks) print_on_stderr("frogsim: " + remark + '\n');
}

}  // namespace

Outcome run_to_end(Run& run, OutputFile& out, const Run::RowSink& on_row) {
  ProgressBar bar{run.step_count(), run.outcome().step_noun};
  bool is_over = false;
  for (std::size_t steps = 1; !was_interrupted() && !(is_over = !run.advance(on_row)); ++steps) {
    // The bar is redrawn and rows are written as each falls due, so that they never share a line.
    if (!bar.is_due() && !out.is_half_full()) continue;
    const bool is_wanted = bar.is_due() || bar.is_drawn();
    bar.erase();
    out.flush();
    if (is_wanted) bar.draw(steps);
  }
  Outcome outcome = run.outcome();
  outcome.interrupted = !is_over;
  return outcome;
}

RunOutputs::RunOutputs(const RunOptions& options)
    : options_(options), files_(options.input_files()) {
  if (options.vcd || options.view) {
    waveform_ = request_waveform();
  } else if (!options.traces.empty() || options.from || options.to) {
    throw UserError("--trace, --from and --to shape a waveform; add --vcd FILE or --view");
  }
  files_.prepare(options.report, ".html");
  files_.prepare(options.plot, ".svg");
}

WaveformRequest RunOutputs::request_waveform() {
  WaveformRequest request{
      options_.vcd ? std::filesystem::path{*options_.vcd} : scratch_.emplace().path() / "run.vcd",
      options_.traces};
  request.window = {parsed("--from", options_.from, parse_moment).value_or(Time{}),
                    parsed("--to", options_.to, parse_moment).value_or(kNever)};
  for (const std::filesystem::path& vcd : {request.vcd, partial_name_for(request.vcd)}) {
    files_.claim(vcd);
    files_.claim(save_file_for(vcd));
  }
  return request;
}

void RunOutputs::begin_rows(const std::vector<Column>& columns, const Settings& settings) {
  if (options_.format == Format::kTable) results_ = table_writer(out_, columns);
  if (options_.format == Format::kCsv) results_ = csv_writer(out_, columns);
  if (options_.format == Format::kJson)
    results_ = json_writer(out_, columns, options_.provenance(settings));
}

void RunOutputs::salvage(WaveformFiles* waveform, Time end) const {
  if (options_.report) tell({"interrupted, so no report was written"});
  if (options_.plot) tell({"interrupted, so no plot was written"});
  if (waveform == nullptr) return;
  if (waveform->dump().would_replace_a_file() && !was_interrupted_by_hand())
    return tell({"interrupted, so the earlier waveform stays as it was"});
  waveform->spare_earlier_dump();
  tell(waveform->commit(end));
}

ExitStatus RunOutputs::conclude(std::span<const Table> tables, const Outcome& outcome,
                                WaveformFiles* waveform) {
  // Before the results, since the same Ctrl-C may have ended whatever was reading those.
  if (outcome.interrupted) salvage(waveform, outcome.simulated);
  results_->finish(tables, outcome);
  out_.commit();
  if (options_.format == Format::kCsv && outcome.needs_telling())
    print_on_stderr(describe(outcome));
  if (outcome.interrupted) return ExitStatus::kInterrupted;

  // Only now that every write has succeeded do earlier files give way.
  if (waveform != nullptr) {
    tell(waveform->commit(outcome.simulated, files_.written()));
  } else {
    OutputFile::commit_together(files_.written());
  }
  if (options_.view && waveform_) show_in_gtkwave(save_file_for(waveform_->vcd));
  if (outcome.findings.has_failed()) return ExitStatus::kMisbehaved;
  return outcome.findings.ok() ? ExitStatus::kOk : ExitStatus::kUndecided;
}

}  // namespace frogsim::cli
