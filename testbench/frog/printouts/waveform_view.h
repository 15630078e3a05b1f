#pragma once

#include <optional>
#include <span>
#include <vector>

#include "src/run/cycles/pins.h"
#include "src/wave/gtkw_writer.h"
#include "testbench/frog/checking/probes.h"

namespace frogsim::frog {

/// Puts one chain above the circuit's pins, and one of its T*-elements below them, block by block.
/// That is the element that holds `focus`, or with none the first. The chain shows its answer if
/// the focus is a D, and otherwise NBHOOD's ripple. A focus outside the chains adds nothing.
void add_chain_to_view(std::vector<TraceGroup>& groups, const Netlist& netlist,
                       std::span<const ChainProbe> chains, std::optional<NetId> focus);

}  // namespace frogsim::frog
