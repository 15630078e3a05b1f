#pragma once

#include <chrono>
#include <filesystem>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/monitor.h"

namespace frogsim {

inline constexpr std::chrono::seconds kDefaultTimeLimit{300};

/// Runs a design's own input, and its proof. Each failure adds its shortest failing script to the
/// answer's `files`, under a name in `save_in`. A proof that outlasts the limit is undecided.
Answer verify(const Design& design, const std::filesystem::path& save_in, Monitor& monitor,
              std::chrono::seconds time_limit = kDefaultTimeLimit);

}  // namespace frogsim
