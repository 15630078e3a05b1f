#include "src/analysis/races/races.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "src/analysis/proof/settle_bound.h"
#include "src/analysis/races/corner_search.h"
#include "src/analysis/races/part_simulator.h"
#include "src/analysis/races/parts.h"
#include "src/support/workers.h"

namespace frogsim {
namespace {

/// A stretch goes on through so many instants of input at most: a few cycles.
constexpr int kLongestStretch = 14;

/// What could not be followed. The slowest die is the likeliest to fail for it.
Doubt gap_at(NetId place, std::string what, std::string advice) {
  return {.place = place,
          .what = std::move(what),
          .advice = std::move(advice),
          .corner = {"delay.corner=max"}};
}

/// Equal for parts that behave alike on like inputs.
std::vector<std::int64_t> signature_of(const Cone& cone, const Netlist& netlist,
                                       const Tolerance& tolerance, const PerNet<int>& watched) {
  std::vector<std::int64_t> signature = cone.signature(tolerance);
  for (const Cone::Member& member : cone.members()) {
    const Net& net = netlist[member.net];
    if (!member.is_cut)
      signature.insert(signature.end(), {watched[member.net], net.state_at_rest.stored.steps(),
                                         net.state_at_rest.count});
  }
  return signature;
}

/// By the cone's own nets.
std::vector<Change> edges_into(const Cone& cone, const Netlist& netlist, const Stimulus& stimulus) {
  std::unordered_map<NetId, NetId> inputs;
  for (std::size_t i = 0; i < cone.members().size(); ++i) {
    const Cone::Member& member = cone.members()[net_at(i)];
    if (member.is_cut || netlist[member.net].is_input()) inputs.emplace(member.net, net_at(i));
  }
  std::vector<Change> edges;
  for (const Change& edge : stimulus.edges) {
    if (const auto input = inputs.find(edge.net); input != inputs.end())
      edges.push_back({edge.time, input->second, edge.value});
  }
  return edges;
}

Formula any_of(Timeline& timeline, const auto& conditions) {
  Condition any = Condition::kFalse;
  for (const Condition each : conditions) any = timeline.either(any, each);
  return timeline.formula_of(any);
}

std::vector<Formula> in_batches(Timeline& timeline, const std::vector<Condition>& conditions) {
  constexpr std::size_t kFirstBatch = 8;
  std::vector<Formula> batches;
  for (std::size_t first = 0; first < conditions.size();) {
    const std::size_t count = std::min(std::max(first, kFirstBatch), conditions.size() - first);
    batches.push_back(any_of(timeline, std::span{conditions}.subspan(first, count)));
    first += count;
  }
  return batches;
}

std::string pin_text(Time time, const Range<Time>& range) {
  if (time == range.typical) return "typ";
  return time == range.least ? "min" : (time == range.most ? "max" : to_string(time));
}

}  // namespace

struct Races::Part {
  Cone cone;
  std::vector<std::pair<Time, const PartSimulator::LastChanges*>> stretches{};
  std::map<Condition, NetId> hazards{};
  Formula any_hazard{};
  std::optional<Doubt> gap{};

  NetId whole(NetId own) const { return cone.members()[own].net; }

  std::optional<Doubt> gap_in(const PartSimulator::Result& result, Time start, Time end) const {
    if (result.tangled) {
      return gap_at(whole(*result.tangled),
                    fmt::format("has too many waveforms to follow, after {}", to_string(start)),
                    "narrow the tolerance, or lengthen the cycle");
    }
    if (!result.restless) return gap;
    return gap_at(
        whole(*result.restless),
        fmt::format("may not come to rest from {} to {}", to_string(start), to_string(end)),
        "lengthen cycle.on or cycle.off");
  }
};

struct Races::LikeParts {
  std::vector<Part> parts;
  std::unique_ptr<PartSimulator> simulator;
  /// In batches that grow. The early ones are simple, and a die that fails mostly meets one of
  /// those, which spares the solver a formula of the whole part.
  std::vector<Formula> hazards;
};

/// Holds the logic outside the parts to its longest paths, at each moment when it is read.
class Races::LogicCheck {
 public:
  LogicCheck(const Races& races, const Stimulus& stimulus)
      : netlist_(races.netlist_), stimulus_(stimulus), slowest_(races.tolerance_.at(Corner::kMax)) {
    PerNet<bool> is_source(netlist_.size());
    for (const NetId net : netlist_.ids()) is_source[net] = netlist_[net].is_input();
    for (const LikeParts& group : races.groups_) {
      for (const Part& part : group.parts) {
        cursors_.emplace_back(&part, 0);
        for (const Cone::Member& member : part.cone.members()) {
          if (member.is_cut) strobed_.insert(member.net);
          if (!member.is_cut) is_source[member.net] = true;
        }
      }
    }
    for (const Watch& watch : stimulus.watches) {
      if (!is_source[watch.net]) sampled_.push_back(watch.net);
    }
    for (const NetId net : netlist_.ids())
      arrivals_.push_back({Time::min() / 2, netlist_[net].is_input()});
    bound_.emplace(netlist_, is_source);
  }

  std::optional<Doubt> gap() {
    if (const auto loop = bound_->loop())
      return gap_at(*loop, "lies on a loop, and so may never settle", "break the loop");
    auto strobe = stimulus_.edges.begin();
    Time opened{};
    for (const SamplePoint& sample : stimulus_.samples) {
      for (; strobe != stimulus_.edges.end() && strobe->time <= sample.time; ++strobe) {
        if (strobe->net != stimulus_.strobe) continue;
        if (!strobe->value.is_zero()) opened = strobe->time;
        if (strobe->value.is_zero()) require(strobed_, strobe->time, opened, "cycle.strobe");
      }
      if (sample.has_read[0]) require(sampled_, sample.time, sample.time, "cycle.on");
      if (sample.found_rest && stimulus_.checks_rest)
        require(netlist_.ids(), sample.time, sample.time - kPicosecond, "the cycle");
      if (gap_) return gap_;
    }
    require(netlist_.ids(), stimulus_.rest_by, stimulus_.rest_by - kPicosecond, "cycle.off");
    return gap_;
  }

 private:
  /// All that the inputs before `now` set going must have passed these nets by `deadline`.
  void require(const auto& nets, Time now, Time deadline, const char* key) {
    if (nets.empty() || gap_) return;
    for (; edge_ < stimulus_.edges.size() && stimulus_.edges[edge_].time < now; ++edge_) {
      const auto& [time, net, value] = stimulus_.edges[edge_];
      if (netlist_[net].is_input()) arrivals_[net] = {time, value.is_zero()};
    }
    for (auto& [part, next] : cursors_) {
      for (; next < part->stretches.size() && part->stretches[next].first < now; ++next) {
        const auto& [start, last_changes] = part->stretches[next];
        for (const auto& [own, last] : *last_changes) {
          Time& arrival = arrivals_[part->whole(own)].time;
          arrival = std::max(arrival, start + last);
        }
      }
    }
    bound_->propagate(arrivals_, slowest_);
    for (const NetId net : nets) {
      if (arrivals_[net].time <= deadline) continue;
      gap_ = gap_at(net,
                    fmt::format("may move until {}, by its longest path, and is needed at {}",
                                to_string(arrivals_[net].time), to_string(deadline)),
                    fmt::format("raise {} by {}", key, to_string(arrivals_[net].time - deadline)));
      return;
    }
  }

  const Netlist& netlist_;
  const Stimulus& stimulus_;
  Delays slowest_;
  std::optional<SettleBound> bound_;
  std::vector<NetId> sampled_;
  std::set<NetId> strobed_;
  PerNet<Arrival> arrivals_;
  std::size_t edge_ = 0;
  std::vector<std::pair<const Part*, std::size_t>> cursors_;
  std::optional<Doubt> gap_;
};

Races::Races(const Netlist& netlist, const Tolerance& tolerance, const Stimulus& stimulus,
             Monitor& monitor)
    : netlist_(netlist), tolerance_(tolerance) {
  if (!stimulus.began_at_rest || !netlist.flip_flops().empty()) {
    gap_ = gap_at(netlist.flip_flops().empty() ? netlist.ids().back() : netlist.flip_flops()[0],
                  "is in a circuit that is not at rest between its inputs",
                  "set a seed, to check one die");
    return;
  }
  group_parts(stimulus);
  if (gap_) return;
  for_each_index(groups_.size(), monitor, [&](std::size_t i) {
    LikeParts& group = groups_[i];
    Timeline& timeline = group.simulator->timeline();
    std::set<Condition> all;

    for (Part& part : group.parts) {
      follow(group, part, stimulus, monitor);
      part.any_hazard = any_of(timeline, std::views::keys(part.hazards));
      for (const auto& [when, net] : part.hazards) all.insert(when);
      if (part.gap) break;
    }
    group.hazards = in_batches(timeline, {all.begin(), all.end()});
  });
  for (const LikeParts& group : groups_) {
    for (const Part& part : group.parts) {
      if (!gap_) gap_ = part.gap;
    }
  }
  if (monitor.should_stop()) {
    groups_.clear();
    gap_ = gap_at(netlist.ids().back(), "was not reached in time", "raise --time-limit");
  }
  if (!gap_) gap_ = LogicCheck{*this, stimulus}.gap();
}

Races::Races(Races&&) noexcept = default;
Races::~Races() = default;

void Races::group_parts(const Stimulus& stimulus) {
  PerNet<int> watched(netlist_.size());
  for (const Watch& watch : stimulus.watches)
    watched[watch.net] |= 1 << static_cast<int>(watch.aspect);

  std::map<std::vector<std::int64_t>, std::size_t> group_of;
  for (Cone& cone : parts_of(netlist_, stimulus)) {
    const auto [entry, is_new] =
        group_of.try_emplace(signature_of(cone, netlist_, tolerance_, watched), groups_.size());
    if (is_new) {
      for (const NetId net : cone.elements()) {
        const Time least = scaled(tolerance_.least[net].shortest(), tolerance_.die.least);
        if (least == Time::zero() && !netlist_[net].inputs.empty())
          gap_ =
              gap_at(net, "may have no delay at all, and then the order within an instant decides",
                     "give every element at least 1 ps");
      }
      Netlist alone = cone.netlist();
      std::variant<Schedule, NetId> schedule = Schedule::of(alone);
      if (const NetId* loop = std::get_if<NetId>(&schedule))
        gap_ = gap_at(cone.members()[*loop].net, "lies on a loop that no MEM breaks",
                      "break the loop, or set a seed to check one die");
      if (gap_) return groups_.clear();
      std::vector<Watch> watches;
      for (Watch watch : stimulus.watches) {
        const std::optional<NetId> own = cone.position_of(watch.net);
        if (own) watches.push_back({*own, watch.aspect});
      }
      groups_.emplace_back().simulator =
          std::make_unique<PartSimulator>(std::move(alone), std::get<Schedule>(std::move(schedule)),
                                          cone.tolerance(tolerance_), watches);
    }
    groups_[entry->second].parts.push_back({std::move(cone)});
  }
}

void Races::follow(LikeParts& group, Part& part, const Stimulus& stimulus,
                   const Monitor& monitor) const {
  PartSimulator& simulator = *group.simulator;
  const std::vector<Change> all = edges_into(part.cone, netlist_, stimulus);
  PartSimulator::Rest rest = simulator.at_power_up();
  std::vector<Change> edges;
  std::vector<SamplePoint> samples;
  auto sample = stimulus.samples.begin();
  Time start{};
  int instants = 0;
  for (auto edge = all.begin(); edge != all.end() && !monitor.should_stop();) {
    if (edges.empty()) start = edge->time;
    for (const Time now = edge->time; edge != all.end() && edge->time == now; ++edge)
      edges.push_back({now - start, edge->net, edge->value});
    const Time end = edge == all.end() ? stimulus.rest_by : edge->time;
    for (; sample != stimulus.samples.end() && sample->time < end; ++sample) {
      if (sample->time > start) samples.push_back({sample->time - start, sample->has_read});
    }

    const bool is_last_try = ++instants == kLongestStretch || edge == all.end();
    const PartSimulator::Stretch stretch{edges, samples, end - start, stimulus.checks_rest};
    const PartSimulator::Result& result = simulator.run(rest, stretch, is_last_try);
    if (result.restless && !result.tangled && !is_last_try) continue;
    for (const auto& [net, when] : result.hazards) part.hazards.try_emplace(when, net);
    part.gap = part.gap_in(result, start, end);
    if (part.gap) return;
    for (const auto& [from, changes] : result.last_changes)
      part.stretches.emplace_back(start + from, changes);
    simulator.carry_on(rest, stretch, result);
    edges.clear();
    samples.clear();
    instants = 0;
  }
}

std::optional<Doubt> Races::doubt_in(const LikeParts& group, bool wants_corner,
                                     const Monitor& monitor) const {
  const auto has_hazards = [](const Part& part) { return !part.hazards.empty(); };
  const auto first = std::ranges::find_if(group.parts, has_hazards);
  if (first == group.parts.end()) return std::nullopt;
  const auto& unknowns = group.simulator->unknowns();
  const Timeline& timeline = group.simulator->timeline();
  std::vector<Range<Time>> ranges;
  ranges.reserve(unknowns.size());
  for (const auto& [own, rises] : unknowns)
    ranges.push_back(tolerance_.of(first->whole(own), rises));

  CornerSearch found{CornerSearch::Outcome::kNone};
  for (const Formula& batch : group.hazards) {
    found = search_corner(batch, timeline, ranges, tolerance_.die, wants_corner, monitor);
    if (found.outcome != CornerSearch::Outcome::kNone) break;
  }
  if (found.outcome == CornerSearch::Outcome::kNone) return std::nullopt;
  if (found.outcome == CornerSearch::Outcome::kGaveUp || !wants_corner)
    return gap_at(first->whole(first->hazards.begin()->second),
                  "has races that the solver could not rule out", "narrow the tolerance");

  std::vector<Time> die;
  for (const Time delay : found.delays) die.push_back(scaled(delay, tolerance_.die.at(found.die)));
  const auto met = std::ranges::find_if(group.parts, [&](const Part& part) {
    return has_hazards(part) && part.any_hazard.holds_for(die);
  });
  const Part& part = met == group.parts.end() ? *first : *met;
  Doubt doubt{.place = part.whole(part.hazards.begin()->second),
              .what = "may show or store something else than on the typical die",
              .advice = "narrow the tolerance",
              .corner = {"delay.corner=typ"}};
  if (found.die != Corner::kTyp)
    doubt.corner.emplace_back(found.die == Corner::kMin ? "delay.die_corner=min"
                                                        : "delay.die_corner=max");
  // An element's fall, if it has one, comes just after its rise.
  std::map<NetId, std::string> pins;
  for (std::size_t i = 0; i < unknowns.size(); ++i) {
    pins[part.whole(unknowns[i].first)] +=
        (unknowns[i].second ? "" : "/") + pin_text(found.delays[i], ranges[i]);
  }
  for (const auto& [net, pin] : pins) {
    if (pin != "typ" && pin != "typ/typ")
      doubt.corner.push_back(fmt::format("corner.{}={}", netlist_[net].name, pin));
  }
  return doubt;
}

std::optional<Doubt> Races::doubt(bool wants_corner, const Monitor& monitor) const {
  if (gap_ && !wants_corner) return gap_;
  for (const LikeParts& group : groups_) {
    if (std::optional<Doubt> found = doubt_in(group, wants_corner, monitor)) return found;
  }
  return gap_;
}

bool Races::may_fail(const Delays& delays) const {
  std::vector<Time> own;
  for (const LikeParts& group : groups_) {
    for (const Part& part : group.parts) {
      if (part.hazards.empty()) continue;
      own.clear();
      for (const auto& [net, rises] : group.simulator->unknowns())
        own.push_back(delays[part.whole(net)].of(rises));
      if (part.any_hazard.holds_for(own)) return true;
    }
  }
  return gap_.has_value();
}

void Races::for_each_last_change(const std::function<void(NetId, Time, Time)>& visit) const {
  for (const LikeParts& group : groups_) {
    for (const Part& part : group.parts) {
      for (const auto& [start, last_changes] : part.stretches) {
        for (const auto& [own, last] : *last_changes) visit(part.whole(own), start, start + last);
      }
    }
  }
}

}  // namespace frogsim
