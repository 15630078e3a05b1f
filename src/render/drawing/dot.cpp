#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "src/render/drawing/graphviz.h"
#include "src/render/html/escape.h"

namespace frogsim {
namespace {

using Node = Diagram::Node;
using Type = Node::Type;

constexpr std::string_view kPreamble = R"(digraph schematic {
  graph [rankdir=LR, newrank=true, nodesep=0.2, pad=0.15, labeljust=l,
         fontname="Arial,sans-serif", fontsize=13, fontcolor="#1f2933"]
  node [shape=box, style="filled,rounded", color="#52606d", fillcolor=white, width=0.5, height=0.3,
        margin="0.07,0.04", fontname="Arial,sans-serif", fontsize=14, fontcolor="#1f2933"]
  edge [color="#52606d", arrowsize=0.7]
)";
constexpr std::string_view kInferredColour = "#d9480f";
constexpr std::size_t kSymbolsPerLine = 7;

struct Symbol {
  std::string_view letters, meaning;
};

/// As thesis section 2.1 has them.
Symbol symbol_of(Kind kind) {
  constexpr std::array kMeanings{
      "complement",    "minimum",     "maximum",         "product",
      "equivalence",   "selective",   "sense indicator", "memory",
      "transmittance", "comparator",  "decay",           "delay",
      "not and",       "not or",      "exclusive or",    "not exclusive or",
      "buffer",        "multiplexer", "look-up table",   "flip-flop",
      "always 0",      "always 1"};
  const std::string_view meaning = kMeanings.at(static_cast<std::size_t>(kind));
  if (kind == Kind::kMinimum) return {"m", meaning};
  if (kind == Kind::kMaximum) return {"M", meaning};
  return {key_of(kind), meaning};
}

/// Graphviz gives a backslash a meaning of its own, even in an HTML-like label.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char letter : html_escaped(text)) result.append(letter == '\\' ? 2 : 1, letter);
  return result;
}

class DotWriter {
 public:
  DotWriter(const Diagram& diagram, bool is_stencil)
      : diagram_(diagram), netlist_(*diagram.netlist), is_stencil_(is_stencil) {}

  Stencil write() && {
    std::map<std::string_view, std::string> clusters;
    std::string loose;
    for (const Node& node : diagram_.nodes) {
      (node.cluster.empty() ? loose : clusters[node.cluster]) +=
          fmt::format("  \"{}\" [{}]\n", id_of(node), attributes_of(node));
    }
    // The wires to a box's pins run side by side, and need room to part.
    const double spacing = stencil_.boxes.empty() ? 0.35 : 1.2;
    std::string dot = fmt::format("{}  ranksep={}\n", kPreamble, spacing);
    if (is_stencil_)
      dot += fmt::format("  ranksep={:.2f}\n  nodesep=0.16\n  pad=\"0.1,0.22\"\n", 0.7 * spacing);
    for (const auto& [scope, members] : clusters) dot += cluster(scope, members);
    dot += loose + column_of(Type::kInput, "source") + column_of(Type::kOutput, "sink");
    for (const Diagram::Wire& wire : diagram_.wires) dot += edge(wire);
    // Last, or the clusters would inherit it.
    if (!is_stencil_) dot += fmt::format("  labelloc=b\n  label=<{}>\n", legend());
    stencil_.dot = dot + "}\n";
    return std::move(stencil_);
  }

 private:
  std::string id_of(const Node& node) const {
    return is_stencil_ ? std::to_string(&node - diagram_.nodes.data()) : escaped(node.name);
  }

  std::size_t number_of(NetId net) {
    const auto [entry, is_new] = numbers_.try_emplace(net, stencil_.nets.size());
    if (is_new) stencil_.nets.push_back(net);
    return entry->second;
  }

  /// A page shrinks a stencil to fit, so its names are larger and darker.
  std::string small(std::string_view markup) const {
    return fmt::format(R"(<font point-size="{}" color="{}">{}</font>)", is_stencil_ ? 14 : 11,
                       is_stencil_ ? "#323f4b" : "#52606d", markup);
  }

  std::string element_attributes(const Net& net, std::string_view label) const {
    const Kind kind = net.rule.kind;
    std::string symbol{symbol_of(kind).letters};
    std::string_view look = remembers(kind) ? R"(, fillcolor="#fff3c4")" : "";
    if (kind == Kind::kTransmittance) symbol += fmt::format(" n={}", net.rule.full_steps);
    if (kind == Kind::kDelay) {
      symbol = escaped(net.delay_key);
      look = R"(, style=filled, fillcolor="#dceefb", width=0.7)";
    }
    return fmt::format("label=<<b>{}</b><br/>{}>{}", symbol, small(escaped(label)), look);
  }

  std::string pin_cell(const std::vector<Port>& pins, std::size_t row, std::string_view side) {
    if (row >= pins.size()) return "<td></td>";
    return fmt::format(
        R"(<td port="p{}" align="{}">{}</td>)", number_of(pins[row].net), side,
        small(fmt::format("{0}{1}{0}", is_stencil_ ? "&nbsp;" : "", escaped(pins[row].name))));
  }

  std::string box_attributes(const Node& box, std::string_view caption) {
    std::string rows =
        fmt::format(R"(<tr><td colspan="2"><b>{}</b>{}</td></tr>)", escaped(box.label),
                    caption.empty() ? "" : "<br/>" + small(escaped(caption)));
    for (std::size_t row = 0; row < std::max(box.inputs.size(), box.outputs.size()); ++row) {
      rows += "<tr>" + pin_cell(box.inputs, row, "left");
      rows += pin_cell(box.outputs, row, "right") + "</tr>";
    }
    return fmt::format(R"(style=filled, fillcolor="#f5f7fa", margin=0, )"
                       R"(label=<<table border="0" cellspacing="0" cellpadding="{}">{}</table>>)",
                       is_stencil_ ? 1 : 3, rows);
  }

  std::string attributes_of(const Node& node) {
    if (!node.net) {
      stencil_.boxes.push_back(node.name);
      return fmt::format("class=box{}, {}", stencil_.boxes.size() - 1,
                         box_attributes(node, netlist_.caption(node.name)));
    }
    const std::string net_class = fmt::format("class=net{}, ", number_of(*node.net));
    if (node.type != Type::kElement) {
      return net_class + fmt::format(R"(color="#e4e7eb", fillcolor="#e4e7eb", label=<{}>)",
                                     escaped(node.label));
    }
    kinds_.insert(netlist_[*node.net].rule.kind);
    return net_class + element_attributes(netlist_[*node.net], node.label);
  }

  std::string cluster(std::string_view scope, std::string_view members) const {
    std::string caption = escaped(netlist_.caption(scope));
    // A page has more width to spare than height.
    if (!caption.empty())
      caption = is_stencil_ ? "&nbsp; " + caption
                            : R"(<br align="left"/>)" + caption + R"(<br align="left"/>)";
    return fmt::format(
        "  subgraph \"cluster {}\" {{\n"
        "  graph [style=\"filled,rounded\", color=\"#cbd2d9\", fillcolor=\"#f5f7fa\", labelloc=t, "
        "{}label=<<b>{}</b>{}>]\n{}  }}\n",
        escaped(is_stencil_ ? leaf_of(scope) : scope), is_stencil_ ? "margin=5, " : "",
        escaped(leaf_of(scope)), caption, members);
  }

  std::string column_of(Type type, std::string_view rank) const {
    std::string names;
    for (const Node& node : diagram_.nodes) {
      if (node.type == type) names += fmt::format(" \"{}\"", id_of(node));
    }
    return names.empty() ? "" : fmt::format("  {{rank={};{}}}\n", rank, names);
  }

  std::string end_at(std::size_t position, NetId net, char side) {
    const Node& node = diagram_.nodes[position];
    return fmt::format("\"{}\"{}", id_of(node),
                       node.type == Type::kBox ? fmt::format(":p{}:{}", number_of(net), side) : "");
  }

  std::string edge(const Diagram::Wire& wire) {
    const Node& to = diagram_.nodes[wire.to];
    return fmt::format(
        "  {} -> {} [class=net{}{}]\n", end_at(wire.from, wire.net, 'e'),
        end_at(wire.to, wire.net, 'w'), number_of(wire.net),
        to.net && to.type == Type::kElement ? pin_attributes(netlist_[*to.net], wire.pin) : "");
  }

  std::string pin_attributes(const Net& element, std::size_t pin) {
    const Kind kind = element.rule.kind;
    const bool is_control =
        pin == 0 ? kind == Kind::kMultiplexer
                 : kind == Kind::kSelective || kind == Kind::kDecay || kind == Kind::kFlipFlop;
    const bool is_compared = pin > 0 && (kind == Kind::kEquivalence || kind == Kind::kComparator);
    const bool is_inferred = std::ranges::count(element.inferred_pins, pin) > 0;
    has_control_ |= is_control;
    has_compared_ |= is_compared;
    has_inferred_ |= is_inferred;

    std::string attributes = is_control ? ", style=dashed" : "";
    // A shape as well as a colour, since print loses the colour and the report replaces it.
    if (is_compared || is_inferred) {
      attributes += fmt::format(", arrowhead={}{}", is_compared ? "onormal" : "normal",
                                is_inferred ? "odot" : "");
    }
    if (is_inferred) attributes += fmt::format(", color=\"{}\"", kInferredColour);
    return attributes;
  }

  /// Explains only what this drawing holds.
  std::string legend() const {
    std::vector<std::string> lines;
    std::size_t count = 0;
    for (const Kind kind : kinds_) {
      if (kind == Kind::kDelay) continue;
      if (count++ % kSymbolsPerLine == 0) lines.emplace_back();
      const Symbol symbol = symbol_of(kind);
      lines.back() += fmt::format("{}: {}. ", symbol.letters, symbol.meaning);
    }
    std::string marks = kinds_.contains(Kind::kDelay) ? "Square corners: a delay. " : "";
    if (has_control_) marks += "Dashed: a control input. ";
    if (has_compared_) marks += "Hollow arrow: the input compared with. ";
    if (!marks.empty()) lines.push_back(marks);
    if (has_inferred_) {
      lines.push_back(fmt::format(
          R"(<font color="{}">Ringed arrow: an inferred wire. The figures cannot be read, and )"
          "Figure 2.3 is reconstructed from the thesis's prose.</font>",
          kInferredColour));
    }
    std::string rows =
        fmt::format(R"(<tr><td align="left"><b>{}</b></td></tr>)", escaped(diagram_.title));
    for (const std::string& line : lines)
      rows += fmt::format(R"(<tr><td align="left">{}</td></tr>)", line);
    return fmt::format(R"(<table border="0" cellspacing="0">{}</table>)", rows);
  }

  const Diagram& diagram_;
  const Netlist& netlist_;
  bool is_stencil_;
  Stencil stencil_;
  std::map<NetId, std::size_t> numbers_;
  std::set<Kind> kinds_;
  bool has_control_ = false, has_compared_ = false, has_inferred_ = false;
};

}  // namespace

std::string dot_of(const Diagram& diagram) {
  return DotWriter{diagram, /*is_stencil=*/false}.write().dot;
}

Stencil stencil_of(const Diagram& diagram) {
  return DotWriter{diagram, /*is_stencil=*/true}.write();
}

}  // namespace frogsim
