#pragma once

#include "src/cli/options.h"
#include "src/cli/output_set.h"
#include "src/run/waveform.h"
#include "src/support/scratch_directory.h"

namespace frogsim::cli {

/// Where everything from a `run` goes, whatever kind of circuit it is.
class RunOutputs {
 public:
  /// Throws for a name that is bad, or for options that do not go together.
  RunOutputs(const RunOptions& options, const Settings& settings);

  /// What the waveform and the report are to keep.
  const Excerpt& excerpt() const { return excerpt_; }
  /// The waveform that the options ask for, if any.
  const std::optional<WaveformRequest>& waveform() const { return waveform_; }
  OutputSet& files() { return files_; }
  OutputFile& standard_output() { return out_; }

  void begin_rows(const std::vector<Column>& columns, const Settings& settings);
  void add_row(const Row& row) { results_->row(row); }
  /// Prints the rest of the results, puts the files in place, and shows the waveform if asked to.
  /// `waveform` is finished, or null if there is none.
  ExitStatus conclude(std::span<const Table> tables, const Outcome& outcome, Waveform* waveform);

 private:
  WaveformRequest request_waveform();
  void salvage(Waveform* waveform) const;

  const RunOptions& options_;
  Excerpt excerpt_;
  OutputSet files_;
  std::optional<ScratchDirectory> scratch_;  ///< For a waveform that is only to be viewed.
  std::optional<WaveformRequest> waveform_;
  OutputFile out_;
  std::unique_ptr<ResultWriter> results_;
};

/// Steps a run until it ends or is interrupted, showing progress. `out` is standard output, which
/// may share the terminal with the progress bar.
Outcome run_to_end(Run& run, OutputFile& out, const Run::RowSink& on_row);

}  // namespace frogsim::cli
