#pragma once

#include <optional>

#include "src/netlist/delay_table.h"
#include "src/netlist/netlist.h"
#include "src/results/answer.h"

namespace frogsim {

/// The shortest and longest static paths between two nets, element by element. With `from` left out
/// it takes each input in turn, and with `to` left out each output, and lists only the delays.
///
/// A path runs through MEMs and Ts, as changes do, and goes round each loop at most once.
/// It ends at a flip-flop's D. With both ends left out, a netlist that has a clock also gets its
/// shortest period, and the path that sets it.
/// With a tolerance and no seed, the shortest are those of the fastest die and the longest those
/// of the slowest.
Answer static_paths(const Netlist& netlist, const DelayTable& delays, std::optional<NetId> from,
                    std::optional<NetId> to);

}  // namespace frogsim
