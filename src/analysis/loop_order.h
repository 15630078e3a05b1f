#pragma once

#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// An order in which to work out whole waveforms. Each net comes after its inputs where it can, and
/// the nets of a loop stand together, so that going round it again disturbs little else.
std::vector<NetId> loop_order(const Netlist& netlist);

/// A net, or a nest of loops that the net closes.
struct Stage {
  NetId net{};
  std::vector<Stage> loop{};  ///< The other nets of those loops, in signal order.
  bool is_tangled = false;    ///< It lies in loops that nest too deep to be taken apart.
};

/// The whole netlist, in signal order.
std::vector<Stage> stages_of(const Netlist& netlist);

}  // namespace frogsim
