#pragma once

#include <functional>

#include "testbench/frog/proof/chain_site.h"

namespace frogsim::frog {

/// The patterns that the search stores: with each visual the least in turn, once faint and once
/// strong, and with all at 1.
std::size_t search_pattern_count(const ChainSite& site);

struct SearchSize {
  std::size_t states = 0, transitions = 0;
};

/// Plays scripts that take the element at `position` through every state that it can reach with
/// one of those patterns, and through every input in each: the pattern and those just within and
/// just beyond its band, each side of every threshold of taste, and NBHOOD up or down. It stops
/// once `play` gives false. Faint visuals and third tastes are written only if they are repaired.
///
/// The scoreboard compares states after each cycle. So while all pass, these inputs take the
/// circuit to no state that the reference model lacks.
SearchSize search_states(const ChainSite& site, std::size_t position, std::size_t pattern_number,
                         const std::function<bool(const Scenes&)>& play);

}  // namespace frogsim::frog
