#pragma once

// Scripts that are legal by construction, and so meet none of the known faults: they write no
// visual below 0.05, and give no memory three tastes that all differ.

#include <cstdint>
#include <vector>

#include "testbench/frog/proof/chain_site.h"

namespace frogsim::frog {

inline constexpr Value kStep = Value::from_steps(1);
inline constexpr Value kBand = Value::hundredths(5);

/// Every kind of cycle at each position of a chain that patterns can reach: once with the next
/// element empty, and once with it written.
std::vector<Scenes> tours_of(const ChainSite& site, const Blueprint& blueprint);

/// Makes each element of one memory the one that decides, in turn.
Scenes showcase(const Blueprint& blueprint, std::size_t region, std::size_t memory);

/// Random reads and writes, most of them in `region`, with values that lie at thresholds and ties.
Scenes random_scenes(const Blueprint& blueprint, std::size_t region, std::uint64_t seed);

/// The same for a circuit without memory.
Script random_rows(const Blueprint& blueprint, std::uint64_t seed);

}  // namespace frogsim::frog
