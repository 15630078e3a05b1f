#pragma once

#include <memory>

#include "testbench/common/testbench.h"
#include "testbench/frog/reference/memory.h"
#include "testbench/frog/script.h"

namespace frogsim::frog {

/// A circuit's reference model, seen through its pins.
struct Oracle {
  /// Presents one cycle's inputs, and gives the outputs that the prose promises.
  Reference predict;
  reference::Chains chains;  ///< Owned by `predict`.
};

/// Plays a script, which must outlive the testbench.
std::unique_ptr<Testbench> script_bench(const Rig& rig, const Script& script, Oracle oracle,
                                        Settings& settings);

}  // namespace frogsim::frog
