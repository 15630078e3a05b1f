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

Excerpt excerpt_of(const RunOptions& options) {
  const auto parse_cycle = [](std::string_view text) {
    return static_cast<std::size_t>(parse_whole(text, 1, 1'000'000'000'000));
  };
  return {{parsed("--from", options.from, parse_moment).value_or(Time{}),
           parsed("--to", options.to, parse_moment).value_or(kNever)},
          parsed("--cycle", options.cycle, parse_cycle),
          options.scope.value_or("")};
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

RunOutputs::RunOutputs(const RunOptions& options, const Settings& settings)
    : options_(options), excerpt_(excerpt_of(options)), files_(options.input_files(settings)) {
  if (options.vcd || options.view) {
    waveform_ = request_waveform();
  } else if (!options.traces.empty()) {
    throw UserError("--trace shapes a waveform; add --vcd FILE or --view");
  } else if (!options.report && (options.from || options.to || options.cycle || options.scope)) {
    throw UserError(
        "--from, --to, --cycle and --scope shape a waveform or a report; add --vcd FILE, --view or "
        "--report FILE.html");
  }
  files_.prepare(options.report, ".html");
  files_.prepare(options.plot, ".svg");
}

WaveformRequest RunOutputs::request_waveform() {
  WaveformRequest request{
      options_.vcd ? std::filesystem::path{*options_.vcd} : scratch_.emplace().path() / "run.vcd",
      options_.traces, excerpt_.window, excerpt_.cycle, excerpt_.scope};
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

void RunOutputs::salvage(Waveform* waveform) const {
  if (options_.report) tell({"interrupted, so no report was written"});
  if (options_.plot) tell({"interrupted, so no plot was written"});
  if (waveform == nullptr) return;
  if (waveform->files().would_replace_a_dump() && !was_interrupted_by_hand())
    return tell({"interrupted, so the earlier waveform stays as it was"});
  waveform->files().spare_earlier_dump();
  tell(waveform->commit());
}

ExitStatus RunOutputs::conclude(std::span<const Table> tables, const Outcome& outcome,
                                Waveform* waveform) {
  // Before the results, since the same Ctrl-C may have ended whatever was reading those.
  if (outcome.interrupted) salvage(waveform);
  results_->finish(tables, outcome);
  out_.commit();
  if (options_.format == Format::kCsv && outcome.needs_telling())
    print_on_stderr(describe(outcome));
  if (outcome.interrupted) return ExitStatus::kInterrupted;

  // Only now that every write has succeeded do earlier files give way.
  if (waveform != nullptr) {
    tell(waveform->commit(files_.written()));
  } else {
    OutputFile::commit_together(files_.written());
  }
  if (options_.view && waveform_) show_in_gtkwave(save_file_for(waveform_->vcd));
  if (outcome.findings.has_failed()) return ExitStatus::kMisbehaved;
  return outcome.findings.ok() ? ExitStatus::kOk : ExitStatus::kUndecided;
}

}  // namespace frogsim::cli
