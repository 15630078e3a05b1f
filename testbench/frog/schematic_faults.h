#pragma once

#include <optional>

#include "testbench/frog/diagnosis.h"

namespace frogsim::frog {

inline bool is_schematic_fault(std::string_view kind) {
  return kind == "nbhood-held" || kind == "zero-visual" || kind == "faint-visuals" ||
         kind == "third-taste" || kind == "product-truncated";
}

/// The fault of Figure 2.3 itself, which no delay fixes, that this cycle's input meets at the
/// element in `position`. docs/timing.md lists them.
std::optional<Finding> schematic_fault(const Evidence& evidence, std::size_t position);

}  // namespace frogsim::frog
