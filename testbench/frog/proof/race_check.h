#pragma once

#include "testbench/frog/proof/chain_check.h"

namespace frogsim::frog {

/// Takes the tours of each group that has passed them across the whole tolerance, and makes its
/// last changes those of any die.
Check check_races(const Subject& subject, std::span<LikeChains> groups);

}  // namespace frogsim::frog
