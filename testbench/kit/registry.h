#pragma once

#include <vector>

#include "testbench/kit/machine.h"

namespace frogsim::kit {

/// What `frogsim::NAME::registration()` gives, for each testbench/NAME/registration.cpp.
const std::vector<Machine>& machines();

}  // namespace frogsim::kit
