#pragma once

#include <optional>
#include <string>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/monitor.h"

namespace frogsim {

/// Chooses every key of a design's datasheet so that it is proved for all its dies, with each
/// delay's bounds moved out by `guard`. If `verify` then passes, the answer has the datasheet for
/// them and a config file called `file`.
///
/// With no guard given, that is 2% beyond a tolerance, and 10% where there is none.
Answer sign_off(const Design& design, const std::string& file, std::optional<Value> guard,
                Monitor& monitor);

}  // namespace frogsim
