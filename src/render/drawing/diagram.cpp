#include "src/render/drawing/diagram.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

using Type = Diagram::Node::Type;

/// `name` as seen from `scope`: without the scopes that the two share.
std::string relative_to(std::string_view scope, std::string_view name) {
  while (!scope.empty() && !is_under(scope, name)) scope = scope_of(scope);
  return std::string{name.substr(scope.empty() ? 0 : scope.size() + 1)};
}

/// Takes the elements and boxes of a diagram, and works out its ports and wires. A port is there
/// because a net crosses a boundary, so an edited netlist is drawn right whatever names it kept.
class Builder {
 public:
  Builder(const Hierarchy& hierarchy, std::string_view scope, std::string title)
      : hierarchy_(hierarchy),
        netlist_(hierarchy.netlist()),
        scope_(scope),
        diagram_{&netlist_, std::move(title)} {}

  void add_element(NetId net, std::string_view cluster) {
    const std::string& name = netlist_[net].name;
    node_of_[net] = add({Type::kElement, name,
                         relative_to(cluster.empty() ? scope_ : cluster, name), net, cluster});
  }

  void add_to_box(NetId net, std::string_view box) {
    const auto [entry, is_new] = boxes_.try_emplace(box, diagram_.nodes.size());
    if (is_new) add({Type::kBox, std::string{box}, std::string{leaf_of(box)}});
    node_of_[net] = entry->second;
  }

  /// Gives an output to each net that is read outside, even if no port names it.
  void add_unnamed_outputs() {
    std::set<NetId> has_output;
    for (const Port* port : ports_in(scope_)) has_output.insert(port->net);
    const auto is_outside = [&](NetId reader) { return !node_of(reader); };
    for (const NetId net : hierarchy_[scope_].elements) {
      const bool leaves = hierarchy_.is_output(net) ||
                          std::ranges::any_of(netlist_.wiring().readers[net], is_outside);
      if (!leaves || has_output.contains(net)) continue;
      const std::string& name = netlist_[net].name;
      add_output(net, name + " out", relative_to(scope_, name));
    }
  }

  Diagram finish() && {
    for (const NetId reader : hierarchy_[scope_].elements) wire_inputs(reader, node_of_.at(reader));
    for (const Port* port : ports_in(scope_)) {
      if (node_of(port->net)) add_output(port->net, port->name, std::string{leaf_of(port->name)});
    }
    for (const auto& [scope, box] : boxes_) finish_box(scope, box);
    return std::move(diagram_);
  }

 private:
  std::size_t add(Diagram::Node node) {
    diagram_.nodes.push_back(std::move(node));
    return diagram_.nodes.size() - 1;
  }

  void add_output(NetId net, std::string name, std::string label) {
    const std::size_t from = source_of(net);
    diagram_.wires.push_back(
        {net, from, add({Type::kOutput, std::move(name), std::move(label), net})});
  }

  const std::vector<const Port*>& ports_in(std::string_view scope) const {
    return hierarchy_[scope].ports;
  }

  /// None for a net that is driven outside the diagram.
  std::optional<std::size_t> node_of(NetId net) const {
    const auto entry = node_of_.find(net);
    return entry == node_of_.end() ? std::nullopt : std::optional{entry->second};
  }

  /// Where among a scope's ports the first one on this net comes, or else their number.
  std::size_t port_position(std::string_view scope, NetId net) const {
    const std::vector<const Port*>& ports = ports_in(scope);
    return static_cast<std::size_t>(std::ranges::find(ports, net, &Port::net) - ports.begin());
  }

  std::string name_in(std::string_view scope, NetId net) const {
    const std::size_t position = port_position(scope, net);
    const std::vector<const Port*>& ports = ports_in(scope);
    return position < ports.size() ? ports[position]->name : netlist_[net].name;
  }

  /// True if the box did not have it yet.
  bool add_pin(std::size_t box, NetId net) {
    if (!pins_.emplace(box, net).second) return false;
    Diagram::Node& node = diagram_.nodes[box];
    (node_of(net) == box ? node.outputs : node.inputs)
        .push_back({relative_to(node.name, name_in(node.name, net)), net});
    return true;
  }

  std::size_t source_of(NetId net) {
    if (const auto node = node_of(net)) {
      if (diagram_.nodes[*node].type == Type::kBox) add_pin(*node, net);
      return *node;
    }
    const auto [entry, is_new] = inputs_.try_emplace(net, diagram_.nodes.size());
    if (is_new) {
      const std::string name = name_in(scope_, net);
      add({Type::kInput, name, relative_to(scope_, name), net});
    }
    return entry->second;
  }

  void wire_inputs(NetId reader, std::size_t node) {
    const bool is_box = diagram_.nodes[node].type == Type::kBox;
    const std::vector<NetId>& inputs = netlist_[reader].inputs;
    for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
      const NetId net = inputs[pin];
      if (is_box && (node_of(net) == node || !add_pin(node, net))) continue;
      diagram_.wires.push_back({net, source_of(net), node, pin});
    }
  }

  /// Adds the outputs that nothing reads, and puts the pins in the order of their declaration.
  void finish_box(std::string_view scope, std::size_t box) {
    for (const Port* port : ports_in(scope)) {
      if (node_of(port->net) == box) add_pin(box, port->net);
    }
    for (auto* pins : {&diagram_.nodes[box].inputs, &diagram_.nodes[box].outputs}) {
      std::ranges::stable_sort(*pins, {},
                               [&](const Port& pin) { return port_position(scope, pin.net); });
    }
  }

  const Hierarchy& hierarchy_;
  const Netlist& netlist_;
  std::string_view scope_;
  Diagram diagram_;
  std::unordered_map<NetId, std::size_t> node_of_;
  std::map<std::string_view, std::size_t> boxes_;
  std::map<NetId, std::size_t> inputs_;
  std::set<std::pair<std::size_t, NetId>> pins_;
};

}  // namespace

Diagram diagram_of(const Hierarchy& hierarchy, std::string_view scope) {
  if (!hierarchy.scopes().contains(scope)) {
    std::vector<std::string> known;
    for (const auto& [name, contents] : hierarchy.scopes()) known.emplace_back(name);
    throw UserError("no part is named {}; {}", in_quotes(scope),
                    hint(scope, known, "leave out --scope to draw the whole"));
  }
  const Netlist& netlist = hierarchy.netlist();
  const std::string_view caption = netlist.caption(scope);
  Builder builder{hierarchy, scope,
                  caption.empty() || caption == scope ? std::string{scope}
                                                      : fmt::format("{}: {}", scope, caption)};
  for (const NetId id : hierarchy[scope].elements) {
    const std::string_view name = netlist[id].name;
    const std::string_view child = name.substr(0, name.find('.', scope.size() + 1));
    if (child == name) {
      builder.add_element(id, {});
    } else if (hierarchy[child].holds_only_elements) {
      builder.add_element(id, child);
    } else {
      builder.add_to_box(id, child);
    }
  }
  builder.add_unnamed_outputs();
  return std::move(builder).finish();
}

}  // namespace frogsim
