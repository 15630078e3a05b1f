#include "src/analysis/races/parts.h"

#include <map>

#include "src/netlist/graph.h"

namespace frogsim {
namespace {

/// The wiring without the strobed pins.
Wiring uncut_wiring(const Netlist& netlist, std::optional<NetId> strobe) {
  Adjacency inputs;
  std::vector<NetId> kept;
  for (const NetId id : netlist.ids()) {
    kept.clear();
    for (std::size_t pin = 0; pin < netlist[id].inputs.size(); ++pin) {
      if (!is_strobed(netlist, strobe, id, pin)) kept.push_back(netlist[id].inputs[pin]);
    }
    inputs.add(kept);
  }
  return {std::move(inputs)};
}

/// Calls `take` for the neighbours of each net that it has taken, from those in `front` on.
void flood(std::vector<NetId> front, std::initializer_list<const Adjacency*> links, auto take) {
  while (!front.empty()) {
    const NetId net = front.back();
    front.pop_back();
    for (const Adjacency* each : links)
      std::ranges::copy_if((*each)[net], back_inserter(front), take);
  }
}

PerNet<bool> reached_from(const std::vector<NetId>& nets, const Adjacency& links) {
  PerNet<bool> is_reached(links.size());
  for (const NetId net : nets) is_reached[net] = true;
  flood(nets, {&links}, [&](NetId net) { return !is_reached[net] && (is_reached[net] = true); });
  return is_reached;
}

}  // namespace

std::vector<Cone> parts_of(const Netlist& netlist, const Stimulus& stimulus) {
  const Wiring wiring = uncut_wiring(netlist, stimulus.strobe);
  std::vector<NetId> memories;
  std::ranges::copy_if(netlist.ids(), std::back_inserter(memories),
                       [&](NetId net) { return remembers(netlist[net].rule.kind); });
  const PerNet<bool> feeds_memory = reached_from(memories, wiring.inputs);
  const PerNet<bool> follows_memory = reached_from(memories, wiring.readers);

  // A part goes by its first memory. A net that follows several parts belongs to none.
  PerNet<std::optional<NetId>> owner(netlist.size());
  for (const NetId memory : memories) {
    if (owner[memory]) continue;
    owner[memory] = memory;
    flood({memory}, {&wiring.inputs, &wiring.readers}, [&](NetId net) {
      return feeds_memory[net] && follows_memory[net] && !owner[net] && (owner[net] = memory);
    });
  }
  for (const NetId net : signal_order(netlist)) {
    if (feeds_memory[net]) continue;
    bool is_first = true;
    for (const NetId input : wiring.inputs[net]) {
      if (!follows_memory[input]) continue;
      owner[net] = std::exchange(is_first, false) || owner[net] == owner[input] ? owner[input]
                                                                                : std::nullopt;
    }
  }

  const Cone::IsCut is_cut = [&netlist, strobe = stimulus.strobe](NetId element, std::size_t pin) {
    return is_strobed(netlist, strobe, element, pin);
  };
  std::map<NetId, Cone> by_owner;
  const auto add = [&](NetId net) {
    if (owner[net]) by_owner.try_emplace(*owner[net], netlist, is_cut).first->second.add(net);
  };
  std::ranges::for_each(memories, add);
  std::ranges::for_each(stimulus.watches, add, &Watch::net);

  std::vector<Cone> parts;
  parts.reserve(by_owner.size());
  for (auto& [first, cone] : by_owner) parts.push_back(std::move(cone));
  return parts;
}

}  // namespace frogsim
