#pragma once

#include <cstddef>
#include <string>

#include "src/render/drawing/diagram.h"

namespace frogsim {

/// The diagram in Graphviz's language. Each wire, element and terminal has the class `netN`, where
/// N is its NetId, and each box the class `boxN`, where N counts the boxes from 0.
std::string dot_of(const Diagram& diagram);

/// How many columns the wires cross in all, which is what the time of a layout grows with.
std::size_t layout_effort(const Diagram& diagram);

/// The diagram, laid out. Throws a UserError if that would take too long. For one thread only.
std::string svg_of(const Diagram& diagram);
/// Any graph in Graphviz's language, laid out. `title` is for messages.
std::string svg_of_dot(const std::string& dot, std::string_view title);

}  // namespace frogsim
