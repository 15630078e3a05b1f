#include "src/analysis/loop_order.h"

#include <algorithm>
#include <unordered_map>

#include "modules/core/signal_order.h"

namespace frogsim {
namespace {

using Group = std::vector<NetId>;

/// Past this, loops within loops are left in any order, which costs time but changes no result.
constexpr int kDeepestNesting = 6;

/// The links among a group's nets, by position in the group.
struct Links {
  std::vector<std::vector<std::size_t>> inputs, readers;

  Links(const Netlist& netlist, const Group& group) : inputs(group.size()), readers(group.size()) {
    std::unordered_map<NetId, std::size_t> position;
    for (std::size_t i = 0; i < group.size(); ++i) position[group[i]] = i;
    for (std::size_t i = 0; i < group.size(); ++i) {
      for (const NetId input : netlist[group[i]].triggers()) {
        const auto source = position.find(input);
        if (source == position.end()) continue;
        inputs[i].push_back(source->second);
        readers[source->second].push_back(i);
      }
    }
  }
};

/// The strongly connected components, upstream first (Kosaraju).
std::vector<Group> components(const Netlist& netlist, const Group& group) {
  const Links links{netlist, group};
  const std::vector<NetId> finished = signal_order(group.size(), [&](NetId i, std::size_t pin) {
    const std::vector<std::size_t>& readers = links.readers[index(i)];
    return pin < readers.size() ? std::optional{net_at(readers[pin])} : std::nullopt;
  });
  std::vector<Group> found;
  std::vector<bool> is_placed(group.size());
  for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
    if (is_placed[index(*root)]) continue;
    Group& component = found.emplace_back();
    for (std::vector<std::size_t> waiting{index(*root)}; !waiting.empty();) {
      const std::size_t i = waiting.back();
      waiting.pop_back();
      if (is_placed[i]) continue;
      is_placed[i] = true;
      component.push_back(group[i]);
      waiting.insert(waiting.end(), links.inputs[i].begin(), links.inputs[i].end());
    }
  }
  return found;
}

/// The net that most of a component's loops pass through, as a random walk round them finds it.
Group::iterator busiest(const Netlist& netlist, Group& component) {
  // Enough to go round a loop, and more only where that is cheap.
  const std::size_t steps = std::clamp<std::size_t>(7'000'000 / component.size(), 60, 300);
  constexpr double kPreferenceForMemory = 1.5;
  const Links links{netlist, component};
  std::vector<double> visits(component.size());
  std::vector<double> walkers(component.size(), 1);
  std::vector<double> next(component.size());
  for (std::size_t step = 0; step < steps; ++step) {
    std::ranges::fill(next, 0);
    for (std::size_t i = 0; i < component.size(); ++i) {
      for (const std::size_t reader : links.readers[i])
        next[reader] += walkers[i] / static_cast<double>(links.readers[i].size());
      visits[i] +=
          walkers[i] * (remembers(netlist[component[i]].rule.kind) ? kPreferenceForMemory : 1);
    }
    walkers.swap(next);
  }
  return component.begin() + (std::ranges::max_element(visits) - visits.begin());
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kDeepestNesting.
std::vector<Stage> stages_within(const Netlist& netlist, const Group& group, int depth) {
  std::vector<Stage> stages;
  for (Group& component : components(netlist, group)) {
    if (component.size() == 1 || depth == kDeepestNesting) {
      for (const NetId net : component)
        stages.push_back({.net = net, .is_tangled = component.size() > 1});
      continue;
    }
    const auto position = busiest(netlist, component);
    const NetId cut = *position;
    component.erase(position);
    std::ranges::sort(component, std::greater{});
    stages.push_back({cut, stages_within(netlist, component, depth + 1)});
  }
  return stages;
}

// NOLINTNEXTLINE(misc-no-recursion): likewise.
void append(const Netlist& netlist, const std::vector<Stage>& stages, Group& order) {
  for (const Stage& stage : stages) {
    // A memory goes last, so that its loop is first tried with it empty. Any other net goes first,
    // and starts from what its inputs did in an earlier run.
    const bool goes_last = remembers(netlist[stage.net].rule.kind);
    if (!goes_last) order.push_back(stage.net);
    append(netlist, stage.loop, order);
    if (goes_last) order.push_back(stage.net);
  }
}

}  // namespace

std::vector<Stage> stages_of(const Netlist& netlist) {
  return stages_within(netlist, {netlist.ids().rbegin(), netlist.ids().rend()}, 0);
}

std::vector<NetId> loop_order(const Netlist& netlist) {
  Group order;
  append(netlist, stages_of(netlist), order);
  return order;
}

}  // namespace frogsim
