#include "src/analysis/paths.h"

#include <fmt/core.h>

#include <algorithm>
#include <queue>

#include "modules/core/signal_order.h"
#include "src/netlist/graph.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// The best way found to each net from one source.
struct Routes {
  struct Step {
    std::optional<Time> arrival;
    NetId previous{};
  };

  NetId source;
  PerNet<Step> steps;

  Routes(NetId from, std::size_t nets) : source(from), steps(nets) { steps[from].arrival = Time{}; }

  std::vector<NetId> to(NetId net) const {
    std::vector<NetId> path{net};
    while (path.back() != source) path.push_back(steps[path.back()].previous);
    std::ranges::reverse(path);
    return path;
  }
};

class Finder {
 public:
  Finder(const Netlist& netlist, const Delays& delays)
      : netlist_(netlist), delays_(delays), readers_(Adjacency::readers_in(netlist)) {
    for (const Net& net : netlist.nets()) remembers_.push_back(remembers(net.rule.kind));
  }

  Routes shortest(NetId source) const {
    Routes routes{source, netlist_.size()};
    using Entry = std::pair<Time, NetId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (waiting.emplace(Time{}, source); !waiting.empty();) {
      const auto [time, net] = waiting.top();
      waiting.pop();
      for (const NetId reader : onward(net, source)) {
        if (routes.steps[reader].arrival)
          continue;  // Delay belongs to the reader, so first is soonest.
        routes.steps[reader] = {time + delays_[reader].time, net};
        waiting.emplace(*routes.steps[reader].arrival, reader);
      }
    }
    return routes;
  }

  Routes longest(NetId source) {
    // Walking the readers gives each net after those that it feeds, so the order is read backwards.
    const std::vector<NetId> order = signal_order(
        netlist_.size(),
        [&](NetId net, std::size_t pin) {
          const std::span<const NetId> readers = onward(net, source);
          return pin < readers.size() ? std::optional{readers[pin]} : std::nullopt;
        },
        source);
    Routes routes{source, netlist_.size()};
    PerNet<bool> is_final(netlist_.size());
    for (auto position = order.rbegin(); position != order.rend(); ++position) {
      const NetId net = *position;
      is_final[net] = true;
      for (const NetId reader : onward(net, source)) {
        const Time arrival = *routes.steps[net].arrival + delays_[reader].time;
        if (is_final[reader]) {
          if (!remembers_[reader]) loop_cut_at_ = reader;
        } else if (arrival > routes.steps[reader].arrival) {
          routes.steps[reader] = {arrival, net};
        }
      }
    }
    return routes;
  }

  std::optional<NetId> loop_cut_at() const { return loop_cut_at_; }

 private:
  std::span<const NetId> onward(NetId net, NetId source) const {
    return net != source && remembers_[net] ? std::span<const NetId>{} : readers_[net];
  }

  const Netlist& netlist_;
  const Delays& delays_;
  Adjacency readers_;
  PerNet<bool> remembers_;
  std::optional<NetId> loop_cut_at_;
};

void add_path(Table& table, const char* which, const Netlist& netlist, const Delays& delays,
              const Routes& routes, NetId end) {
  for (const NetId net : routes.to(end)) {
    table.rows.push_back({which, netlist[net].name, std::string{key_of(netlist[net].rule.kind)},
                          net == routes.source ? Cell{} : delays[net].time,
                          *routes.steps[net].arrival});
  }
}

std::vector<NetId> nets_of(std::optional<NetId> chosen, const std::vector<Port>& ports) {
  if (chosen) return {*chosen};
  std::vector<NetId> nets;
  std::ranges::transform(ports, std::back_inserter(nets), &Port::net);
  return nets;
}

}  // namespace

Answer static_paths(const Netlist& netlist, const Delays& delays, std::optional<NetId> from,
                    std::optional<NetId> to) {
  Finder finder{netlist, delays};
  Table pairs{"paths",
              "Static paths",
              {{"from", kText}, {"to", kText}, {"shortest", kTime}, {"longest", kTime}},
              {}};
  Table steps{
      "steps",
      "Element by element",
      {{"path", kText}, {"net", kText}, {"element", kText}, {"delay", kTime}, {"arrival", kTime}},
      {}};
  for (const NetId source : nets_of(from, netlist.ports().inputs)) {
    const Routes shortest = finder.shortest(source);
    const Routes longest = finder.longest(source);
    for (const NetId end : nets_of(to, netlist.ports().outputs)) {
      if (!shortest.steps[end].arrival) continue;
      pairs.rows.push_back({netlist[source].name, netlist[end].name, *shortest.steps[end].arrival,
                            *longest.steps[end].arrival});
      if (!from || !to) continue;
      add_path(steps, "shortest", netlist, delays, shortest, end);
      add_path(steps, "longest", netlist, delays, longest, end);
    }
  }

  Answer answer{.title = "Paths in " + netlist.top()};
  if (pairs.rows.empty())
    answer.conclusion =
        "There is no path. One may start or end at a MEM or a T, but not pass through.\n";
  if (const auto cut = finder.loop_cut_at())
    answer.conclusion +=
        fmt::format("A loop without memory was cut at {}, so a longer way round may exist.\n",
                    netlist[*cut].name);
  answer.tables = {std::move(pairs), std::move(steps)};
  if (from && to) std::swap(answer.tables[0], answer.tables[1]);
  return answer;
}

}  // namespace frogsim
