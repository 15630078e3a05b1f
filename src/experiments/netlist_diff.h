#pragma once

#include <optional>

#include "src/analysis/causes/history.h"
#include "src/results/answer.h"
#include "src/run/simulation.h"

namespace frogsim {

/// For an exported netlist, the circuit that it came from, under the same input and settings.
std::optional<Design> original_of(const Design& design);

/// Lists the elements that are wired differently from the original. If the original gets through
/// `step` where the edited netlist failed, it also names the element at which the two part ways.
void blame_edits(Answer& answer, const Design& original, const Simulation& edited,
                 const History& history, Window step);

}  // namespace frogsim
