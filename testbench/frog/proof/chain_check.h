#pragma once

#include <optional>
#include <vector>

#include "testbench/frog/proof/cone_bench.h"

namespace frogsim::frog {

/// Chains that are alike in wiring and delays, so that what holds for one holds for all.
struct LikeChains {
  std::vector<ChainCone> chains;
  /// Of their cones' members. None unless they passed.
  std::optional<LastChanges> last_changes{};
};

std::vector<LikeChains> group_chains(const Subject& subject);

/// Tours one chain of each group, and searches the states of one of each wiring.
Check check_chains(const Subject& subject, std::span<LikeChains> groups);

}  // namespace frogsim::frog
