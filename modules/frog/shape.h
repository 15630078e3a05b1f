#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "modules/core/value.h"

namespace frogsim::frog {

struct TStarWiring;

/// Which T*-elements age in a trial.
enum class Ageing : std::uint8_t {
  kAll,  ///< As in the 1973 program: in every plane, each position that is in use.
  kOwn,  ///< Only the written ones of the stimulus's own plane.
};

/// The sizes of a memory, which default to those of 1973, and how it learns and forgets.
struct Shape {
  std::size_t visuals = 4;
  std::size_t chain_length = 3;
  Value decay_step{};  ///< 0 leaves the decay elements out.
  Ageing ageing = Ageing::kAll;
  bool rounds_t_step = false;
  std::size_t regions = 0;  ///< Of the adaptive filter, if there is one.
  /// Of every T*-element, for N = 1, 2 and so on. Null for that of Figure 2.3.
  std::shared_ptr<const std::vector<TStarWiring>> tstar_wirings{};

  bool decays() const { return !decay_step.is_zero(); }
  /// How many positions of a chain have a line that says they are in use.
  std::size_t counted_positions() const {
    return decays() && ageing == Ageing::kAll ? chain_length : 0;
  }
};

}  // namespace frogsim::frog
