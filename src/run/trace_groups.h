#pragma once

// Groups of traces for any circuit, whatever its testbench would show.

#include <span>
#include <string_view>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/wave/gtkw_writer.h"

namespace frogsim {

/// An element's inputs, and its output.
TraceGroup pins_of(const Netlist& netlist, NetId element);

/// A part's ports and elements. A child that holds only elements has a group of them, and any other
/// shows its outputs.
std::vector<TraceGroup> groups_for(const Netlist& netlist, std::string_view scope);

/// The tracks under a scope, a group for each module. They are numbered from `first`.
std::vector<TraceGroup> groups_for(std::span<const Track> tracks, NetId first,
                                   std::string_view scope);

}  // namespace frogsim
