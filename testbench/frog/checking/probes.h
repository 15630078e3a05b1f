#pragma once

#include <mutex>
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

/// Keeps what probe_chains() gave for one netlist, since to look up thousands of names takes longer
/// than a short run. For any thread.
class ProbeCache {
 public:
  std::vector<ChainProbe> probes(const Netlist& netlist, const NetFinder& finder,
                                 const reference::Chains& chains, Findings& findings);

 private:
  std::once_flag is_filled_;
  std::vector<ChainProbe> probes_;
  Findings gaps_;
};

}  // namespace frogsim::frog
