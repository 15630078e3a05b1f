#pragma once

#include "src/experiments/batch/batch_results.h"

namespace frogsim {

inline constexpr std::size_t kDefaultRestarts = 32;

/// Searches for the choice of fast and slow elements that fails at the smallest spread. It is a
/// search and no proof: a corner that it reports does fail, but it may miss a worse one.
Answer worst_corner(const Design& given, std::size_t restarts, const Execution& execution);

}  // namespace frogsim
