#pragma once

#include <memory>
#include <string>

#include "modules/frog/shape.h"
#include "src/run/cycles/pins.h"
#include "src/run/testbench.h"
#include "testbench/frog/checking/probes.h"
#include "testbench/frog/reference/memory.h"
#include "testbench/frog/stimulus/edge_planner.h"

namespace frogsim::frog {

/// A circuit's reference model, seen through its pins.
struct Oracle {
  /// Presents one cycle's inputs, and gives the outputs that the prose promises.
  Reference predict;
  reference::Chains chains;  ///< Owned by `predict`.
};

/// One of FROG's circuits at one size, as its testbench and its proof know it.
struct Blueprint {
  std::string name;
  Shape shape;
  Pinout pinout;
  Depth depth;
  Oracle (*unrepaired_oracle)(const Shape&) = nullptr;
  reference::Repairs repairs{};  ///< That its T*-elements claim.
  bool has_own_tstar = false;    ///< Whether they are built from a user's file.
  /// A blueprint belongs to one scenario, and so to one netlist.
  std::shared_ptr<ProbeCache> probe_cache = std::make_shared<ProbeCache>();

  Oracle oracle() const {
    Oracle made = unrepaired_oracle(shape);
    repair(made.chains);
    return made;
  }
  void repair(const reference::Chains& chains) const {
    for (reference::Chain* chain : chains) chain->repair(repairs);
  }
  /// Inside a chain only the next element reads E. So a user's T* is free in how it passes NBHOOD
  /// on, and is judged by what that element stores.
  bool compares_e() const { return !has_own_tstar || shape.chain_length == 0; }

  bool has_chains() const { return depth.chain_length > 0; }
  bool has_filter() const { return shape.regions > 0; }
  /// Of one region: the tastes that it has a pin for.
  std::size_t memories() const {
    return static_cast<std::size_t>(std::ranges::count(pinout.inputs, kBEdges, &Pin::edges));
  }
};

inline reference::Sizes sizes_of(const Shape& shape) {
  return {shape.visuals,
          shape.chain_length,
          {shape.decay_step, shape.rounds_t_step},
          shape.ageing == Ageing::kAll};
}

}  // namespace frogsim::frog
