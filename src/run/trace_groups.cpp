#include "src/run/trace_groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace frogsim {
namespace {

constexpr std::size_t kMostTracesInGroup = 60;
constexpr std::size_t kMostGroups = 30;

/// Keeps groups in the order in which they are first named, and all within bounds.
class Grouping {
 public:
  void add(std::string_view title, TraceGroup::Trace trace) {
    auto group = std::ranges::find(groups_, title, &TraceGroup::title);
    if (group == groups_.end()) {
      if (groups_.size() == kMostGroups) return;
      group = groups_.insert(group, {std::string{title}, {}});
    }
    if (group->traces.size() <= kMostTracesInGroup) group->traces.push_back(std::move(trace));
  }

  std::vector<TraceGroup> groups() && {
    for (TraceGroup& group : groups_) {
      if (group.traces.size() <= kMostTracesInGroup) continue;
      group.traces.pop_back();
      group.title += fmt::format(", the first {}", kMostTracesInGroup);
    }
    return std::move(groups_);
  }

 private:
  std::vector<TraceGroup> groups_;
};

}  // namespace

TraceGroup pins_of(const Netlist& netlist, NetId element) {
  Grouping pins;
  const std::string title = fmt::format("at {}", leaf_of(netlist[element].name));
  pins.add(title, trace_of(netlist, element));
  for (const NetId input : netlist[element].inputs) pins.add(title, trace_of(netlist, input));
  return std::move(pins).groups().front();
}

std::vector<TraceGroup> groups_for(const Netlist& netlist, std::string_view scope) {
  const auto child_of = [&](std::string_view name) {
    return name.substr(0, name.find('.', scope.size() + 1));
  };
  const std::string own{leaf_of(scope)};
  Grouping grouping;
  const Netlist::Ports& ports = netlist.ports();
  for (const auto* list : {&ports.inputs, &ports.outputs, &ports.inner}) {
    for (const Port& port : *list) {
      if (scope_of(port.name) == scope)
        grouping.add(own + ": ports", {port.net, std::string{leaf_of(port.name)}});
    }
  }
  std::set<std::string_view> boxes;
  for (const Net& net : netlist.nets()) {
    if (is_under(scope, net.name) && is_under(child_of(net.name), scope_of(net.name)))
      boxes.insert(child_of(net.name));
  }
  for (const Port& port : ports.inner) {
    const std::string_view box = scope_of(port.name);
    if (boxes.contains(box) && is_under(box, netlist[port.net].name))
      grouping.add(own + ": parts", {port.net, port.name.substr(scope.size() + 1)});
  }
  for (const NetId id : netlist.ids()) {
    const std::string_view name = netlist[id].name;
    if (!is_under(scope, name) || netlist[id].is_input() || boxes.contains(child_of(name)))
      continue;
    grouping.add(leaf_of(scope_of(name)), trace_of(netlist, id));
  }
  return std::move(grouping).groups();
}

std::vector<TraceGroup> groups_for(std::span<const Track> tracks, NetId first,
                                   std::string_view scope) {
  Grouping grouping;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (tracks[i].is_label || !is_under(scope, tracks[i].name)) continue;
    TraceGroup::Trace trace = trace_of(tracks[i], net_at(index(first) + i));
    trace.label = leaf_of(tracks[i].name);
    grouping.add(scope_of(tracks[i].name), std::move(trace));
  }
  return std::move(grouping).groups();
}

}  // namespace frogsim
