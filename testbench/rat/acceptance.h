#pragma once

#include <vector>

#include "testbench/kit/machine.h"

namespace frogsim::rat {

std::vector<kit::AcceptanceItem> acceptance();

}  // namespace frogsim::rat
