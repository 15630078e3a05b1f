#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// Each net after its inputs, with loops cut at the elements that remember.
std::vector<NetId> signal_order(const Netlist& netlist);

/// Whether outputs follow from present inputs alone: no loop, and nothing that remembers.
bool is_combinational(const Netlist& netlist);

/// `net` and the nearest of those that feed it, nearest first.
std::vector<NetId> nets_upstream(const Netlist& netlist, NetId net, std::size_t most);

/// The loop that keeps `net` changing, in signal order, or nothing. It goes back, always to the
/// input that changed last, and then on past any loop that merely follows another. A net that never
/// changed has Time::min(). A loop counts only if it `is_live`.
std::vector<NetId> loop_behind(const Netlist& netlist, NetId net, const PerNet<Time>& changed_at,
                               const std::function<bool(const std::vector<NetId>&)>& is_live);

/// The longest that any change can take to cross the circuit, going round no loop.
Time longest_crossing(const Netlist& netlist, const Delays& delays);

}  // namespace frogsim
