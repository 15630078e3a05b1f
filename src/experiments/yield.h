#pragma once

#include <cstdint>

#include "src/experiments/batch/batch_results.h"
#include "src/experiments/batch/grid.h"

namespace frogsim {

inline constexpr std::uint64_t kDefaultSamples = 1000;

/// `design`, with a spread of 10% if it has no tolerance of its own. Throws if it is pinned to a
/// corner.
Design with_a_spread(const Design& design);

/// How many machines built with random delays would work, at each point of a grid. Every point uses
/// the same seeds, which makes a curve smooth. With `required`, the answer is `ok` if every
/// interval lies above that.
Answer yield(const Design& given, const Grid& grid, std::uint64_t samples,
             const Execution& execution, std::optional<Value> required = {});

}  // namespace frogsim
