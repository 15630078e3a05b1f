#pragma once

#include <memory>

#include "src/support/monitor.h"
#include "testbench/kit/bench.h"
#include "testbench/rat/conditions.h"

namespace frogsim::rat {

/// One life, checked against the reference at every tick. If the conditions ask for a genetic
/// search, that comes first, and the life is that of its last generation's best rat.
std::unique_ptr<kit::Bench> foraging(Conditions conditions, std::uint64_t seed,
                                     const Monitor& monitor);

}  // namespace frogsim::rat
