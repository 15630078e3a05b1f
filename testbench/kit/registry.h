#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "src/formats/text.h"
#include "testbench/kit/machine.h"

namespace frogsim::kit {

/// What `frogsim::NAME::registration()` gives, for each testbench/NAME/registration.cpp.
const std::vector<Machine>& machines();

inline const Machine* find_machine(std::string_view name) {
  const auto machine = std::ranges::find(machines(), lower_case(name), &Machine::name);
  return machine == machines().end() ? nullptr : &*machine;
}

}  // namespace frogsim::kit
