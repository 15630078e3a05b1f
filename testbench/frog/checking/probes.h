#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/results/findings.h"
#include "src/run/engine.h"
#include "testbench/frog/reference/memory.h"

namespace frogsim::frog {

/// A net that the testbench looks at. An edited netlist may not have it.
using OptionalNet = std::optional<NetId>;

/// The probes of one T*-element, found by the parts that they play.
struct TStarProbe {
  std::string name;
  std::vector<OptionalNet> mem2;
  OptionalNet mem3, mem5, t, d, d8, e, decay;

  /// What the circuit holds, with `unseen` standing in where a probe is missing. This is ahead of
  /// the wires, which show it a delay later.
  reference::Stored stored(const Engine& engine, reference::Stored unseen = {}) const;
};

/// A chain in the circuit, beside its twin in the reference model.
struct ChainProbe {
  reference::Chain* model = nullptr;
  std::vector<TStarProbe> elements;
};

/// If it cannot find a net, the run is undecided.
std::vector<ChainProbe> probe_chains(const Netlist& netlist, const NetFinder& finder,
                                     const reference::Chains& chains, Findings& findings);

}  // namespace frogsim::frog
