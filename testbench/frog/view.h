#pragma once

#include <optional>
#include <span>
#include <vector>

#include "src/formats/gtkw_writer.h"
#include "testbench/frog/pins.h"
#include "testbench/frog/probes.h"

namespace frogsim::frog {

/// Lays out a waveform: NBHOOD's ripple down one chain, the circuit's pins, and then one T*-element
/// block by block. That is the element whose E is `focus`, or else the first.
std::vector<TraceGroup> lay_out_view(const Netlist& netlist, const Pinout& pinout,
                                     std::span<const ChainProbe> chains,
                                     std::optional<NetId> focus);

}  // namespace frogsim::frog
