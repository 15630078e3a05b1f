#pragma once

#include <span>

#include "testbench/common/testbench.h"

namespace frogsim::frog {

/// FROG and its parts: tstar, chain, memory, mis, miu, plane, du and frog.
std::span<const Circuit> circuits();

}  // namespace frogsim::frog
