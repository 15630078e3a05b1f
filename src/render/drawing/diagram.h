#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/render/drawing/hierarchy.h"

namespace frogsim {

/// What a drawing shows, and not yet where. It refers to its netlist, which must outlive it.
struct Diagram {
  struct Node {
    enum class Type : std::uint8_t { kElement, kBox, kInput, kOutput };

    Type type;
    std::string name;  ///< In full, as waveforms have it.
    std::string label;
    std::optional<NetId> net{};             ///< A box has none.
    std::string_view cluster{};             ///< The opened scope that an element lies in, if any.
    std::vector<Port> inputs{}, outputs{};  ///< Of a box, by their own names.
  };

  struct Wire {
    NetId net;
    std::size_t from, to;  ///< Positions in `nodes`.
    std::size_t pin = 0;   ///< Which input of an element it is, from 0.
  };

  const Netlist* netlist;
  std::string title;
  std::vector<Node> nodes{};
  std::vector<Wire> wires{};
};

/// One scope. A child that holds only elements is opened, and any other is a box. Throws a
/// UserError that names the closest scope if there is no such one.
Diagram diagram_of(const Hierarchy& hierarchy, std::string_view scope);

inline Diagram diagram_of(const Netlist& netlist, std::string_view scope) {
  return diagram_of(Hierarchy{netlist}, scope);
}

}  // namespace frogsim
