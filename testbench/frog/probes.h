#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/netlist/netlist.h"
#include "testbench/common/engine.h"
#include "testbench/frog/reference/memory.h"

namespace frogsim::frog {

/// The nets of one T*-element that the testbench looks at, found by their schematic names.
struct TStarProbe {
  std::string name;
  std::vector<NetId> mem2;
  NetId mem3{}, mem5{}, t{}, d{}, d8{}, e{};
  std::optional<NetId> decay;

  /// What the circuit holds. This is ahead of the wires, which show it a delay later.
  reference::Stored stored(const Engine& engine) const;
};

/// A chain in the circuit, beside its twin in the reference model.
struct ChainProbe {
  reference::Chain* model = nullptr;
  std::vector<TStarProbe> elements;
};

std::vector<ChainProbe> probe_chains(const Netlist& netlist, const reference::Chains& chains);

}  // namespace frogsim::frog
