#pragma once

#include <optional>

#include "src/analysis/causes/history.h"
#include "src/results/answer.h"
#include "src/run/simulation.h"

namespace frogsim {

/// An edited element's name, or that of the output which was moved.
std::string name_of(const Edit& edit, const Design& design);

/// How an exported netlist differs from the built-in circuit: a row for each of its edits.
Table edits_of(const Design& design);

/// The same for a circuit whose repeated part comes from a template. It may elaborate.
Table template_edits_of(const Design& design);

/// For an exported netlist, the circuit that it came from, under the same input and settings.
std::optional<Design> original_of(const Design& design);

/// Lists the elements that are wired differently from the original. If the original gets through
/// `step` where the edited netlist failed, it also names the element at which the two part ways.
void blame_edits(Answer& answer, const Design& original, const Simulation& edited,
                 const History& history, Window step);

}  // namespace frogsim
