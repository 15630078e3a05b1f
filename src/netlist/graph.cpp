#include "src/netlist/graph.h"

#include <algorithm>
#include <unordered_set>

#include "modules/core/signal_order.h"

namespace frogsim {
namespace {

std::vector<NetId> order_of(const Netlist& netlist, bool cut_at_memories) {
  return signal_order(netlist.size(), [&](NetId id, std::size_t pin) {
    const Net& net = netlist[id];
    const bool counts =
        pin < net.triggers().size() && !(cut_at_memories && remembers(net.rule.kind));
    return counts ? std::optional{net.triggers()[pin]} : std::nullopt;
  });
}

}  // namespace

std::vector<NetId> signal_order(const Netlist& netlist) {
  return order_of(netlist, /*cut_at_memories=*/true);
}

bool has_untimed_function(const Netlist& netlist) {
  PerNet<bool> is_known(netlist.size());
  for (const NetId id : signal_order(netlist)) {
    const Net& net = netlist[id];
    is_known[id] =
        remembers(net.rule.kind)
            ? net.is_flip_flop() && netlist.clock().has_value()
            : std::ranges::all_of(net.inputs, [&](NetId input) -> bool { return is_known[input]; });
    if (!is_known[id]) return false;
  }
  return true;
}

std::vector<NetId> nets_upstream(const Netlist& netlist, NetId net, std::size_t most) {
  std::vector<NetId> found{net};
  std::unordered_set<NetId> seen{net};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const NetId input : netlist[found[next]].inputs) {
      if (found.size() < most && seen.insert(input).second) found.push_back(input);
    }
  }
  return found;
}

std::vector<NetId> loop_behind(const Netlist& netlist, NetId net, const PerNet<Time>& changed_at,
                               const std::function<bool(const std::vector<NetId>&)>& is_live) {
  std::vector<NetId> furthest;
  PerNet<bool> is_visited(netlist.size());
  for (std::vector<NetId> starts{net}; !starts.empty();) {
    std::vector<NetId> path;
    for (net = starts.back(), starts.pop_back();
         !is_visited[net] && !netlist[net].inputs.empty() && changed_at[net] != Time::min();) {
      is_visited[net] = true;
      path.push_back(net);
      net = std::ranges::max(netlist[net].triggers(), {},
                             [&](NetId input) { return changed_at[input]; });
    }
    std::vector<NetId> loop{path.rbegin(),
                            std::make_reverse_iterator(std::ranges::find(path, net))};
    for (const NetId member : loop)
      starts.insert(starts.end(), netlist[member].inputs.begin(), netlist[member].inputs.end());
    if (!loop.empty() && is_live(loop)) furthest = std::move(loop);
  }
  std::rotate(furthest.begin(), std::ranges::min_element(furthest), furthest.end());
  return furthest;
}

Time longest_crossing(const Netlist& netlist, const Delays& delays) {
  PerNet<Time> arrival(netlist.size());
  for (const NetId net : order_of(netlist, /*cut_at_memories=*/false)) {
    for (const NetId input : netlist[net].triggers())
      arrival[net] = std::max(arrival[net], arrival[input]);
    arrival[net] += delays[net].longest();
  }
  return std::ranges::max(arrival);
}

}  // namespace frogsim
