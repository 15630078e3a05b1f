#pragma once

#include <vector>

#include "testbench/kit/machine.h"

namespace frogsim::clavier {

std::vector<kit::AcceptanceItem> acceptance();

}  // namespace frogsim::clavier
