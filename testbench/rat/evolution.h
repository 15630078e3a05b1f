#pragma once

#include <cstdint>
#include <vector>

#include "src/support/monitor.h"
#include "testbench/rat/conditions.h"

namespace frogsim::rat {

/// 13 bits for the walk neuron and then 13 for the turn neuron, most significant first.
enum class Genome : std::uint32_t {};

/// `traits`, with the periods, thresholds, ups and responses that `genome` gives.
Traits expressed(Genome genome, Traits traits);

struct Generation {
  double mean_cheese = 0;
  std::int64_t most_cheese = 0;
  Genome best{};
};

/// The genetic search. Every rat lives once, as a circuit, in a world of its own. If the monitor
/// stops it, this gives the generations that were finished.
std::vector<Generation> evolve(const Conditions& conditions, std::uint64_t seed,
                               const Monitor& monitor);

/// The mean cheese of a rat in the last five generations. There must be one.
double late_cheese(const std::vector<Generation>& history);

}  // namespace frogsim::rat
