#pragma once

#include <memory>

#include "src/run/testbench.h"
#include "testbench/frog/blueprint.h"
#include "testbench/frog/reference/memory.h"
#include "testbench/frog/stimulus/world.h"

namespace frogsim::frog {

/// Lets the whole machine live in a world, which must outlive the testbench. The loop is closed
/// through the circuit: its decision lines, never the reference's, say what FROG does.
std::unique_ptr<Testbench> world_bench(const BenchContext& context, const World& world,
                                       const Blueprint& blueprint, Settings& settings);

}  // namespace frogsim::frog
