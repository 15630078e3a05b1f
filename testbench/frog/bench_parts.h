#pragma once

#include "src/run/cycles/cycle_bench.h"
#include "testbench/frog/blueprint.h"
#include "testbench/frog/checking/chain_scoreboard.h"
#include "testbench/frog/stimulus/edge_planner.h"

namespace frogsim::frog {

/// FROG's edges, and checks of the T*-elements that `chains` model.
inline CycleBench::Parts bench_parts(const BenchContext& context, const Blueprint& blueprint,
                                     const reference::Chains& chains, Settings& settings) {
  return {blueprint.pinout.fitted_to(context.netlist, blueprint.name, context.find),
          std::make_unique<EdgePlanner>(blueprint.pinout, blueprint.depth, context.netlist,
                                        context.delays, settings),
          chains.empty() ? nullptr
                         : std::make_unique<ChainScoreboard>(
                               context,
                               blueprint.probe_cache->probes(context.netlist, context.find, chains,
                                                             context.findings),
                               blueprint.compares_e())};
}

}  // namespace frogsim::frog
