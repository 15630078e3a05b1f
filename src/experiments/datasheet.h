#pragma once

#include <string>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/workers.h"

namespace frogsim {

/// Measures each of a design's timing limits, with its slack and the path that sets it.
Answer datasheet(const Design& design, Monitor& monitor);

/// A config file with each key midway between its limits, or at twice its least value if it has no
/// greatest. Throws unless the design passes with it.
std::string centred_config(const Design& design, Monitor& monitor);

}  // namespace frogsim
