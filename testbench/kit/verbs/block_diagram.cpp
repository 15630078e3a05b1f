#include "testbench/kit/verbs/block_diagram.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "modules/kit/clock.h"
#include "testbench/kit/verbs/hierarchy.h"

namespace frogsim::kit {
namespace {

using sc_core::sc_module;
using sc_core::sc_object;

constexpr std::size_t kMostDrawnApart = 4;

std::string stem_of(const sc_object& object) {
  const std::string name = object.basename();
  return name.substr(0, name.find_last_not_of("0123456789_") + 1);
}

class Drawer {
 public:
  explicit Drawer(const sc_module& top) : top_(top) {
    ids_[&top] = top.name();
    name_children(top);
    for (const sc_module* module : descendants_of<sc_module>(top)) name_children(*module);
  }

  std::string dot() {
    std::string text = fmt::format(
        "digraph \"{0}\" {{\n"
        "  graph [rankdir=LR, fontname=Helvetica, label=\"{0}{1}\"];\n"
        "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#eef4fb\", fontname=Helvetica];\n"
        "  edge [fontname=Helvetica, fontsize=10, arrowsize=0.7];\n",
        top_.name(), descendants_of<Clock>(top_).empty() ? "" : ". Dashed: a clock.");
    // What the top module drives itself comes from the testbench.
    for (const Probe* input : children_of<Probe>(top_)) {
      text += fmt::format("  \"{}\" [shape=plaintext, style=\"\", label=\"{}\"];\n", ids_[input],
                          labels_[input]);
    }
    for (const sc_module* module : children_of<sc_module>(top_)) text += block(*module);
    return text + wires() + "}\n";
  }

 private:
  void name_children(const sc_module& parent) {
    std::map<std::string, std::size_t> alike;
    for (const sc_object* child : parent.get_child_objects()) {
      if (stem_of(*child) != child->basename()) ++alike[stem_of(*child)];
    }
    for (const sc_object* child : parent.get_child_objects()) {
      const std::string stem = stem_of(*child);
      const bool is_merged = alike[stem] > kMostDrawnApart && stem != child->basename();
      labels_[child] = is_merged ? fmt::format("{} x{}", stem, alike[stem]) : child->basename();
      ids_[child] = ids_[&parent] + '.' + labels_[child];
    }
  }

  static bool is_box(const sc_module& module) {
    return children_of<sc_module>(module).empty() || !children_of<Probe>(module).empty();
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the modules nest.
  std::string block(const sc_module& module) {
    const std::string& id = ids_[&module];
    if (!drawn_.insert(id).second) return "";
    std::string text =
        is_box(module) ? fmt::format("  \"{}\" [label=\"{}\"];\n", id, labels_[&module]) : "";
    const std::vector<sc_module*> parts = children_of<sc_module>(module);
    if (parts.empty()) return text;
    for (const sc_module* part : parts) text += block(*part);
    return fmt::format("  subgraph \"cluster {}\" {{\n  label=\"{}\"; color=gray55;\n{}  }}\n", id,
                       labels_[&module], text);
  }

  std::string wires() {
    // From, to, and whether it is a clock. Signals between the same two boxes share an arrow.
    std::map<std::tuple<std::string, std::string, bool>, std::set<std::string>> arrows;
    for (const sc_module* reader : descendants_of<sc_module>(top_)) {
      if (!is_box(*reader)) continue;
      for (sc_core::sc_port_base* port : children_of<sc_core::sc_port_base>(*reader)) {
        const auto* signal = dynamic_cast<const Probe*>(port->get_interface());
        if (signal == nullptr) continue;
        const sc_object* driver = signal->get_parent_object();
        const bool is_clock = dynamic_cast<const Clock*>(driver) != nullptr;
        arrows[{ids_[driver == &top_ ? signal : driver], ids_[reader], is_clock}].insert(
            labels_[port]);
      }
    }
    std::string text;
    for (const auto& [ends, ports] : arrows) {
      const auto& [from, to, is_clock] = ends;
      text += fmt::format("  \"{}\" -> \"{}\" [{}];\n", from, to,
                          is_clock ? "style=dashed, color=gray65"
                                   : fmt::format("label=\"{}\"", fmt::join(ports, "\\n")));
    }
    return text;
  }

  const sc_module& top_;
  std::map<const sc_object*, std::string> ids_, labels_;
  std::set<std::string> drawn_;
};

}  // namespace

std::string block_diagram(const sc_module& top) { return Drawer{top}.dot(); }

}  // namespace frogsim::kit
