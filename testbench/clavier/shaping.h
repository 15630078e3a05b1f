#pragma once

#include <memory>

#include "testbench/clavier/conditions.h"
#include "testbench/kit/bench.h"

namespace frogsim::clavier {

/// One run on one task, checked against the reference at every cycle.
std::unique_ptr<kit::Bench> shaping(const Conditions& conditions, std::uint64_t seed);

}  // namespace frogsim::clavier
