#pragma once

#include "src/experiments/batch/batch_results.h"

namespace frogsim {

/// Holds each net at 0 and at 1 in turn, and sees whether the scoreboard notices: under the
/// design's input if it was given one, and otherwise under its built-in example and its check
/// suite. Not `ok` if the circuit fails without any fault, since then coverage means nothing.
Answer fault_coverage(const Design& design, const Execution& execution);

}  // namespace frogsim
