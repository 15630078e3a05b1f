#pragma once

#include "src/analysis/fault_list.h"
#include "src/experiments/batch/batch_results.h"

namespace frogsim {

/// The design as `faults` runs it. Flip-flops are out of sight unless a setting says otherwise, and
/// a fault has time to take hold everywhere before the first input, as if it had always been there.
Design as_on_a_tester(const Design& design);

/// The faults of such a design, with those that its testbench could not tell apart taken together.
std::vector<FaultClass> fault_classes(Simulation& unrun);

/// Holds each stem and branch at 0 and at 1 in turn, and sees whether the scoreboard notices: under
/// the design's input if it was given one, and otherwise under its built-in example and its check
/// suite. Not `ok` if the circuit fails without any fault, since then coverage means nothing.
Answer fault_coverage(const Design& design, const Execution& execution);

}  // namespace frogsim
