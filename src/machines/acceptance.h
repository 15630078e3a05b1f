#pragma once

#include <span>

#include "src/formats/answer.h"
#include "testbench/kit/machine.h"

namespace frogsim::kit {

/// Checks `items` under the user's settings, and lists each figure beside the required one.
Answer verify(const Setup& setup, std::span<const AcceptanceItem> items, Monitor& monitor);

}  // namespace frogsim::kit
