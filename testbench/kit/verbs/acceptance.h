#pragma once

#include <span>

#include "src/results/answer.h"
#include "testbench/kit/machine.h"

namespace frogsim::kit {

/// Checks `items` under the user's settings, and lists each figure beside the required one. A
/// claim that is not reproduced or not tested shows in the verdict, but leaves the answer `ok`.
Answer verify(const Setup& setup, std::span<const AcceptanceItem> items, Monitor& monitor);

}  // namespace frogsim::kit
