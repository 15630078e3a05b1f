#pragma once

#include <vector>

#include "testbench/kit/machine.h"

namespace frogsim::art2 {

std::vector<kit::AcceptanceItem> acceptance();

}  // namespace frogsim::art2
