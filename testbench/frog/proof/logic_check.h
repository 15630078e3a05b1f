#pragma once

#include "testbench/frog/proof/cone_bench.h"

namespace frogsim::frog {

/// Proves that all the logic without memory settles to what the reference model gives, for all
/// input values and whatever the T*-elements answer.
Check check_logic(const Subject& subject);

}  // namespace frogsim::frog
