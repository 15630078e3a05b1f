#pragma once

#include <filesystem>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/workers.h"

namespace frogsim {

/// Runs a design's own input and its whole check suite. Each check that fails adds its shortest
/// failing script to the answer's `files`, under a name in `save_in`.
Answer verify(const Design& design, const std::filesystem::path& save_in, Monitor& monitor);

/// The design on which one of a check's scripts runs. Elaborates, if the check names a circuit.
Design design_for(const Design& subject, const Check& check);

}  // namespace frogsim
