#pragma once

#include <optional>

#include "testbench/frog/checking/diagnosis.h"

namespace frogsim::frog {

/// The fault of Figure 2.3 itself, which no delay fixes, that the element in `position` showed
/// in this cycle. docs/found.md lists them.
std::optional<Finding> schematic_fault(const Evidence& evidence, std::size_t position);

}  // namespace frogsim::frog
