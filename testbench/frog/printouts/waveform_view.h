#pragma once

#include <optional>
#include <span>
#include <vector>

#include "src/run/cycles/pins.h"
#include "src/wave/gtkw_writer.h"
#include "testbench/frog/checking/probes.h"

namespace frogsim::frog {

/// Puts NBHOOD's ripple down one chain above the circuit's pins, and one T*-element below them,
/// block by block. That is the element whose E is `focus`, or else the first.
void add_chain_to_view(std::vector<TraceGroup>& groups, const Netlist& netlist,
                       std::span<const ChainProbe> chains, std::optional<NetId> focus);

}  // namespace frogsim::frog
