#pragma once

#include <span>
#include <string>

#include "src/report/storyboard.h"

namespace frogsim {

/// What the report's scripts read. Times are picoseconds from their scene's `origin`, which is
/// text, because a long run goes past the whole numbers that JavaScript holds exactly.
std::string json_of(const Storyboard& board, const Netlist& netlist,
                    std::span<const std::string> tracks);

}  // namespace frogsim
