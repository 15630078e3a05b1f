#pragma once

#include <filesystem>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/monitor.h"

namespace frogsim {

/// Finds the widest `delay.spread` that is proved, and a corner that fails just beyond it. That is
/// for the input if one was given, and otherwise for all that `verify` checks of timing. A script
/// that the corner needs joins the answer's `files`, in `save_in`.
Answer worst_corner(const Design& given, const std::filesystem::path& save_in, Monitor& monitor);

}  // namespace frogsim
