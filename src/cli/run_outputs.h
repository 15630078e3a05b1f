#pragma once

#include "src/cli/options.h"
#include "src/cli/progress.h"
#include "src/cli/viewer.h"
#include "src/run/waveform_files.h"

namespace frogsim::cli {

/// The waveform that the options ask for, if any. One that is only to be viewed goes in `scratch`.
std::optional<WaveformRequest> waveform_request(const RunOptions& options,
                                                std::optional<ScratchDirectory>& scratch);

std::unique_ptr<ResultWriter> result_writer(Format format, OutputFile& out,
                                            const std::vector<Column>& columns);

/// Redraws the bar and writes out rows as each falls due, so that they never share a line.
inline void flush_past(ProgressBar& bar, OutputFile& out, std::size_t steps) {
  if (!bar.is_due() && !out.is_half_full()) return;
  const bool is_wanted = bar.is_due() || bar.is_drawn();
  bar.erase();
  out.flush();
  if (is_wanted) bar.draw(steps);
}

}  // namespace frogsim::cli
