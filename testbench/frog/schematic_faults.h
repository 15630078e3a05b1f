#pragma once

#include <optional>

#include "testbench/frog/diagnosis.h"

namespace frogsim::frog {

/// The fault of Figure 2.3 itself, which no delay fixes, that this cycle's input meets at the
/// element in `position`. docs/timing.md lists them.
std::optional<Finding> schematic_fault(const Evidence& evidence, std::size_t position);

}  // namespace frogsim::frog
