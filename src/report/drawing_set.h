#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// A drawing of every scope of a netlist that can be read on a page. Like modules share one.
struct DrawingSet {
  struct Instance {
    std::string_view scope;
    std::size_t drawing;
    /// What the drawing's classes stand for here, as in a Stencil.
    std::vector<NetId> nets;
    std::vector<std::string> boxes;
  };

  std::vector<std::string> svgs;
  std::vector<Instance> instances;
};

DrawingSet draw_every_scope(const Netlist& netlist);

}  // namespace frogsim
