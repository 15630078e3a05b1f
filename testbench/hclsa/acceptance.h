#pragma once

#include <vector>

#include "testbench/kit/machine.h"

namespace frogsim::hclsa {

std::vector<kit::AcceptanceItem> acceptance();

}  // namespace frogsim::hclsa
