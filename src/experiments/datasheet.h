#pragma once

#include <string>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/workers.h"

namespace frogsim {

/// Measures each of a design's timing limits, with its slack and the path that sets it.
Answer datasheet(const Design& design, Monitor& monitor);

}  // namespace frogsim
