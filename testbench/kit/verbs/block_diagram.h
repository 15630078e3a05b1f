#pragma once

#include <string>

namespace sc_core {
class sc_module;
}

namespace frogsim::kit {

/// The modules inside an elaborated `top` and the bindings of their ports, in Graphviz's language.
/// A module that only holds others is a frame. Many modules whose names differ only in a final
/// number are drawn as one.
std::string block_diagram(const sc_core::sc_module& top);

}  // namespace frogsim::kit
