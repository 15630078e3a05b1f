#pragma once

#include <span>
#include <string>

#include "src/experiments/batch/batch_results.h"

namespace frogsim {

inline constexpr std::size_t kDefaultScanPoints = 500;

/// For each KEY=LOW:HIGH in turn, the ranges in which the design passes, to the picosecond. It
/// scans `scan_points` values, and closes in wherever two neighbours differ.
Answer safe_ranges(const Design& design, std::span<const std::string> variations,
                   std::size_t scan_points, const Execution& execution);

}  // namespace frogsim
