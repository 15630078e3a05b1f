#pragma once

#include "testbench/frog/proof/chain_check.h"

namespace frogsim::frog {

/// Proves that the logic without memory has settled when it is looked at, given when the chains
/// do. All of those must have passed.
Check check_settling(const Subject& subject, std::span<LikeChains> groups);

}  // namespace frogsim::frog
