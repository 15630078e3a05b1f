#pragma once

#include <cstddef>
#include <string>

#include "src/render/drawing/diagram.h"

namespace frogsim {

/// The diagram in Graphviz's language.
std::string dot_of(const Diagram& diagram);

/// A diagram without its title, legend and full names, so that like modules give the same `dot`.
/// Each wire, element and terminal has the class `netN`, and each box `boxN`, where N is a position
/// in these lists.
struct Stencil {
  std::string dot{};
  std::vector<NetId> nets{};
  std::vector<std::string> boxes{};
};

Stencil stencil_of(const Diagram& diagram);

/// How many columns the wires cross in all, which is what the time of a layout grows with.
std::size_t layout_effort(const Diagram& diagram);

/// The diagram, laid out. Throws a UserError if that would take too long. For one thread only.
std::string svg_of(const Diagram& diagram);
/// Any graph in Graphviz's language, laid out. `title` is for messages.
std::string svg_of_dot(const std::string& dot, std::string_view title);

}  // namespace frogsim
