#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// Each net after its inputs, with loops cut at the elements that remember.
std::vector<NetId> signal_order(const Netlist& netlist);

/// Whether the values that it settles to do not depend on its delays: nothing remembers but
/// flip-flops on the one clock, and every loop runs through one of those.
bool has_untimed_function(const Netlist& netlist);

/// `net` and the nearest of those that feed it, nearest first.
std::vector<NetId> nets_upstream(const Netlist& netlist, NetId net, std::size_t most);

/// The loop that keeps `net` changing, in signal order, or nothing. It goes back, always to the
/// input that changed last, and then on past any loop that merely follows another. A net that never
/// changed has Time::min(). A loop counts only if it `is_live`.
std::vector<NetId> loop_behind(const Netlist& netlist, NetId net, const PerNet<Time>& changed_at,
                               const std::function<bool(const std::vector<NetId>&)>& is_live);

/// A clock must have time to fall and to rise.
inline constexpr Time kShortestPeriod = 2 * kPicosecond;

/// The longest that any change can take to cross the circuit, going round no loop and
/// through no flip-flop.
Time longest_crossing(const Netlist& netlist, const Delays& delays);

}  // namespace frogsim
