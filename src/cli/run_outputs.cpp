#include "src/cli/run_outputs.h"

#include "src/cli/interrupt.h"
#include "src/cli/viewer.h"
#include "src/formats/quantities.h"

namespace frogsim::cli {
namespace {

void tell(const std::vector<std::string>& remarks) {
  for (const std::string& remark : remarks) print_on_stderr("frogsim: " + remark + '\n');
}

}  // namespace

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
  if (options_.from)
    request.window.from =
        located([] { return "--from"; }, [&] { return parse_moment(*options_.from); });
  if (options_.to)
    request.window.to = located([] { return "--to"; }, [&] { return parse_moment(*options_.to); });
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
