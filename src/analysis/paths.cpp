#include "src/analysis/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <queue>

#include "modules/core/signal_order.h"
#include "src/analysis/loop_order.h"
#include "src/netlist/graph.h"

namespace frogsim {
namespace {

using enum Column::Type;

/// The best way found to each net from one source.
class Routes {
 public:
  struct Step {
    NetId net;
    Time arrival;
    std::size_t previous;
  };

  Routes(NetId source, std::size_t nets) : steps_{{source, {}, kNone}}, best_(nets, kNone) {
    steps_.reserve(2 * nets);
    best_[source] = 0;
  }

  std::optional<Time> arrival(NetId net) const {
    return best_[net] == kNone ? std::nullopt : std::optional{steps_[best_[net]].arrival};
  }

  void extend(NetId from, NetId to, Time delay) {
    steps_.push_back({to, *arrival(from) + delay, best_[from]});
    best_[to] = steps_.size() - 1;
  }

  using Stash = std::vector<std::pair<NetId, std::size_t>>;

  /// Forgets the way to a net for a while.
  void set_aside(NetId net, Stash& stash) {
    stash.emplace_back(net, std::exchange(best_[net], kNone));
  }

  void keep_longer(const Stash& stash) {
    for (const auto& [net, step] : stash) {
      if (step != kNone && steps_[step].arrival >= arrival(net)) best_[net] = step;
    }
  }

  std::vector<Step> to(NetId net) const {
    std::vector<Step> path;
    for (std::size_t step = best_[net]; step != kNone; step = steps_[step].previous)
      path.push_back(steps_[step]);
    std::ranges::reverse(path);
    return path;
  }

 private:
  static constexpr auto kNone = static_cast<std::size_t>(-1);

  std::vector<Step> steps_;
  PerNet<std::size_t> best_;
};

class Finder {
 public:
  /// It packs what it needs, since it goes through it all once for each source.
  Finder(const Netlist& netlist, const Delays& fastest, const Delays& slowest)
      : stages_(stages_of(netlist)) {
    for (const NetId net : netlist.ids()) {
      triggers_.add(netlist[net].triggers());
      shortest_.push_back(fastest[net].shortest());
      longest_.push_back(slowest[net].longest());
    }
    readers_ = triggers_.reversed();
  }

  Routes shortest(NetId source) const {
    Routes routes{source, triggers_.size()};
    using Entry = std::pair<Time, NetId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    for (waiting.emplace(Time{}, source); !waiting.empty();) {
      const NetId net = waiting.top().second;
      waiting.pop();
      for (const NetId reader : readers_[net]) {
        if (routes.arrival(reader)) continue;  // Delay belongs to the reader, so first is soonest.
        routes.extend(net, reader, shortest_[reader]);
        waiting.emplace(*routes.arrival(reader), reader);
      }
    }
    return routes;
  }

  Routes longest(NetId source) {
    Routes routes{source, triggers_.size()};
    follow(stages_, source, routes);
    return routes;
  }

  /// A net that was reached in loops too deep to follow.
  std::optional<NetId> tangle() const { return tangle_; }

 private:
  // NOLINTBEGIN(misc-no-recursion): as deep as stages nest, which is limited.
  void follow(const std::vector<Stage>& stages, NetId source, Routes& routes) {
    for (const Stage& stage : stages) {
      follow(stage.loop, source, routes);
      if (stage.net != source) reach(stage.net, routes);
      if (!routes.arrival(stage.net)) continue;
      if (stage.is_tangled) tangle_ = stage.net;
      // The second time round starts afresh, or it would go round the inner loops twice.
      Routes::Stash first_time;
      set_aside(stage.loop, routes, first_time);
      follow(stage.loop, source, routes);
      routes.keep_longer(first_time);
    }
  }

  static void set_aside(const std::vector<Stage>& stages, Routes& routes, Routes::Stash& stash) {
    for (const Stage& stage : stages) {
      routes.set_aside(stage.net, stash);
      set_aside(stage.loop, routes, stash);
    }
  }
  // NOLINTEND(misc-no-recursion)

  void reach(NetId net, Routes& routes) const {
    if (triggers_[net].empty()) return;
    const NetId latest =
        std::ranges::max(triggers_[net], {}, [&](NetId input) { return routes.arrival(input); });
    if (routes.arrival(latest)) routes.extend(latest, net, longest_[net]);
  }

  std::vector<Stage> stages_;
  Adjacency triggers_, readers_;
  PerNet<Time> shortest_, longest_;
  std::optional<NetId> tangle_;
};

void add_path(Table& table, const char* which, const Netlist& netlist,
              const std::vector<Routes::Step>& path) {
  Time before{};
  for (const Routes::Step& step : path) {
    const Time delay = step.arrival - std::exchange(before, step.arrival);
    const Net& net = netlist[step.net];
    table.rows.push_back({which, net.name, std::string{key_of(net.rule.kind)},
                          &step == path.data() ? Cell{} : delay, step.arrival});
  }
}

/// The path that sets the shortest clock period, of those that it has been shown.
class CriticalPath {
 public:
  explicit CriticalPath(const Netlist& netlist) : netlist_(netlist) {}

  /// Every input starts as the clock rises. An output may arrive with the next edge, and a D has to
  /// be there before it.
  void consider(const Routes& longest) {
    for (const Port& port : netlist_.ports().outputs) consider(longest, port.net, std::nullopt);
    for (const NetId net : netlist_.flip_flops())
      consider(longest, netlist_[net].inputs.front(), net);
  }

  void add_to(Answer& answer, Table& steps) const {
    answer.facts.emplace_back("shortest_period_ps", std::max(period_, kShortestPeriod));
    answer.conclusion += fmt::format("The shortest clock period is {}",
                                     to_string(std::max(period_, kShortestPeriod)));
    if (!path_.empty()) {
      add_path(steps, "critical", netlist_, path_);
      answer.conclusion += fmt::format(
          ": the path from {} to {} takes {}{}", netlist_[path_.front().net].name,
          netlist_[flip_flop_.value_or(path_.back().net)].name, to_string(path_.back().arrival),
          flip_flop_ ? ", and must end before the clock rises" : "");
    }
    answer.conclusion += ".\n";
  }

 private:
  void consider(const Routes& longest, NetId end, std::optional<NetId> flip_flop) {
    const std::optional<Time> arrival = longest.arrival(end);
    const Time needed = arrival ? *arrival + (flip_flop ? kPicosecond : Time{}) : Time{};
    if (needed <= period_) return;
    period_ = needed;
    path_ = longest.to(end);
    flip_flop_ = flip_flop;
  }

  const Netlist& netlist_;
  Time period_{};
  std::vector<Routes::Step> path_;
  std::optional<NetId> flip_flop_;
};

Delays die_at(const DelayTable& delays, Corner corner) {
  return delays.is_open() ? delays.tolerance.at(corner) : delays.actual;
}

std::vector<NetId> nets_of(std::optional<NetId> chosen, const std::vector<Port>& ports) {
  if (chosen) return {*chosen};
  std::vector<NetId> nets;
  std::ranges::transform(ports, std::back_inserter(nets), &Port::net);
  return nets;
}

}  // namespace

Answer static_paths(const Netlist& netlist, const DelayTable& delays, std::optional<NetId> from,
                    std::optional<NetId> to) {
  Finder finder{netlist, die_at(delays, Corner::kMin), die_at(delays, Corner::kMax)};
  Table pairs{"paths",
              "Static paths",
              {{"from", kText}, {"to", kText}, {"shortest", kTime}, {"longest", kTime}},
              {}};
  Table steps{
      "steps",
      "Element by element",
      {{"path", kText}, {"net", kText}, {"element", kText}, {"delay", kTime}, {"arrival", kTime}},
      {}};
  CriticalPath critical{netlist};
  const bool finds_period = netlist.clock() && !from && !to;
  for (const NetId source : nets_of(from, netlist.ports().inputs)) {
    const Routes shortest = finder.shortest(source);
    const Routes longest = finder.longest(source);
    if (finds_period) critical.consider(longest);
    for (const NetId end : nets_of(to, netlist.ports().outputs)) {
      if (!shortest.arrival(end)) continue;
      const Routes& slowest = longest.arrival(end) ? longest : shortest;
      pairs.rows.push_back(
          {netlist[source].name, netlist[end].name, *shortest.arrival(end), *slowest.arrival(end)});
      if (!from || !to) continue;
      add_path(steps, "shortest", netlist, shortest.to(end));
      add_path(steps, "longest", netlist, slowest.to(end));
    }
  }

  Answer answer{.title = "Paths in " + netlist.top()};
  if (pairs.rows.empty()) answer.conclusion = "There is no path.\n";
  if (pairs.rows.empty() && to && netlist[*to].is_flip_flop()) {
    answer.conclusion += fmt::format("A path ends at a flip-flop's input, which here is {}.\n",
                                     netlist[netlist[*to].inputs.front()].name);
  }
  if (finds_period) critical.add_to(answer, steps);
  if (!delays.tolerance.is_exact())
    answer.conclusion += fmt::format("These hold {}.\n", delays.coverage());
  if (finder.tangle()) {
    answer.leave_undecided(
        {"tangle",
         {},
         {},
         fmt::format("the loops through {} nest too deep to follow, so a longer path may exist",
                     netlist[*finder.tangle()].name),
         "take the loop that you mean out into a netlist of its own"});
  }
  answer.tables = {std::move(pairs), std::move(steps)};
  if (from && to) std::swap(answer.tables[0], answer.tables[1]);
  return answer;
}

}  // namespace frogsim
