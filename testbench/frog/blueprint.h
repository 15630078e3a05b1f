#pragma once

#include <string>

#include "modules/frog/shape.h"
#include "src/run/cycles/pins.h"
#include "src/run/testbench.h"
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
  Oracle (*oracle)(const Shape&) = nullptr;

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
