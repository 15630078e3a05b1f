#pragma once

#include <memory>

#include "testbench/common/testbench.h"
#include "testbench/frog/world.h"

namespace frogsim::frog {

/// Lets the whole machine live in a world, which must outlive the testbench. The loop is closed
/// through the circuit: its decision lines, never the reference's, say what FROG does.
std::unique_ptr<Testbench> world_bench(const Rig& rig, const World& world,
                                       const reference::Sizes& sizes, Settings& settings);

}  // namespace frogsim::frog
