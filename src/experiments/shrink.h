#pragma once

#include <string_view>

#include "src/run/design.h"

namespace frogsim {

/// Takes rows out of a design's script for as long as its first failure stays of this kind. The
/// script must be one of ours: a header, and then a row to each line.
TextFile shrink(const Design& design, std::string_view kind);

}  // namespace frogsim
