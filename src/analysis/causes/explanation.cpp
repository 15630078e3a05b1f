#include "src/analysis/causes/explanation.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "src/netlist/graph.h"

namespace frogsim {
namespace {

constexpr std::size_t kNetsSearchedUpstream = 40;

}  // namespace

Explanation::Contest Explainer::contest(const Overlap& overlap) const {
  return {overlap, std::string{leaf_of(netlist_[overlap.opener.net].name)},
          std::string{leaf_of(netlist_[overlap.closer.net].name)}, causes_.chain_to(overlap.opener),
          causes_.chain_to(overlap.closer)};
}

Explanation Explainer::of_change(const Event& event, Window step) const {
  Explanation explanation;
  explanation.summary =
      fmt::format("{} went from {} to {} at {}.", netlist_[event.net].name, to_string(event.before),
                  to_string(event.value), to_string(event.time));
  explanation.chain = causes_.chain_to(event);

  // The closest race along the way, of those that were over before the cycle's next input edge.
  std::optional<Overlap> closest;
  const Time origin = explanation.chain.front().time;
  for (const Event& link : explanation.chain) {
    const auto overlap = causes_.race_behind(link);
    if (!overlap || overlap->opener.time < origin ||
        (closest && closest->margin() <= overlap->margin()))
      continue;
    if (causes_.chain_to(overlap->closer).front().time <= overlap->opener.time) closest = overlap;
  }
  if (closest) explanation.race = contest(*closest);

  std::set<NetId> seen;
  for (const Event& link : explanation.chain) {
    if (!seen.insert(link.net).second) continue;
    std::ranges::copy(causes_.swallowed(link.net, step), std::back_inserter(explanation.swallowed));
  }
  return explanation;
}

Explanation Explainer::of_stillness(NetId net, Window step) const {
  if (const auto later = history_.of(net, step); !later.empty())
    step.to = later.front().time - kPicosecond;
  Explanation explanation;
  explanation.summary = fmt::format("{} stayed at {} from {} to {}.", netlist_[net].name,
                                    to_string(history_.value(net, step.to)), to_string(step.from),
                                    to_string(step.to));
  std::optional<Event> nearest;
  for (const NetId upstream : nets_upstream(netlist_, net, kNetsSearchedUpstream)) {
    const std::span<const Event> events = history_.of(upstream, step);
    if (!events.empty() && !nearest) nearest = events.front();
    if (events.empty())
      std::ranges::copy(causes_.swallowed(upstream, step),
                        std::back_inserter(explanation.swallowed));
  }

  if (!explanation.swallowed.empty()) {
    const SwallowedPulse& pulse = explanation.swallowed.front();
    const Time width = pulse.span.to - pulse.span.from;
    explanation.summary +=
        fmt::format(" A pulse of {} died at {}, {} short of its delay.", to_string(width),
                    netlist_[pulse.net].name, to_string(pulse.delay - width));
    if (const auto overlap = causes_.race_behind(pulse)) {
      explanation.race = contest(*overlap);
      explanation.race->was_swallowed = true;
      return explanation;
    }
  }
  if (nearest) {
    explanation.summary +=
        fmt::format(" The nearest net upstream that moved was {}.", netlist_[nearest->net].name);
    explanation.chain = causes_.chain_to(*nearest);
  }
  return explanation;
}

/// One that held another input of an element along the chain, as that element was set off.
const Force* Explainer::force_beside(const CausalChain& chain) const {
  for (std::size_t i = chain.size(); i > 1; --i) {
    for (const NetId input : netlist_[chain[i - 1].net].inputs) {
      if (const Force* force = forces_.behind(input, chain[i - 2].time)) return force;
    }
  }
  return nullptr;
}

Explanation Explainer::with_force(Explanation explanation, NetId net, Window step) const {
  if (forces_.empty()) return explanation;
  const auto name = [&](const Force* force, std::string_view role) {
    if (force == nullptr || explanation.force != nullptr) return;
    explanation.force = force;
    explanation.summary += fmt::format(" {}: {}.", role, describe(*force, netlist_));
  };
  const auto name_origin = [&](const CausalChain& chain, std::string_view what) {
    const Force* force = chain.empty() ? nullptr : forces_.behind(chain[0].net, chain[0].time);
    if (force != nullptr)
      name(force, fmt::format("{} {}", what,
                              chain[0].time == force->to ? "the end of a force" : "a force"));
  };

  const bool has_moved = !explanation.chain.empty() && explanation.chain.back().net == net;
  if (!has_moved) name(forces_.on(net, step.from, step.to), "The cause is a force");
  name_origin(explanation.chain, has_moved ? "The cause is" : "That came from");
  if (explanation.race) {
    name_origin(explanation.race->opener_path, "The first in the race came from");
    name_origin(explanation.race->closer_path, "The second in the race came from");
  }
  name(force_beside(explanation.chain), "A force lies beside the path");
  for (const NetId upstream : nets_upstream(netlist_, net, has_moved ? 1 : kNetsSearchedUpstream))
    name(forces_.on(upstream, step.from, step.to),
         has_moved ? "It is forced too" : "A force lies upstream");
  return explanation;
}

Explanation Explainer::explain(NetId net, Time time, Window step) const {
  return with_force(of_value(net, time, step), net, {step.from, time});
}

Explanation Explainer::explain(const Finding& finding, Window step) const {
  if (!finding.net) return {};
  // A pulse is found when it ends, which may be a step after it began.
  step.from = std::min(step.from, finding.time);
  return with_force(of_finding(finding, *finding.net, step), *finding.net,
                    {step.from, finding.time});
}

Explanation Explainer::of_value(NetId net, Time time, Window step) const {
  const auto event = history_.latest(net, time);
  if (!event) return of_stillness(net, step);
  Explanation explanation = of_change(*event, {std::min(step.from, event->time), step.to});
  if (event->time < step.from) {
    // It has not moved of late, so any pulse that died on the way here is news too.
    for (const SwallowedPulse& pulse : of_stillness(net, step).swallowed) {
      if (std::ranges::count(explanation.chain, pulse.net, &Event::net) == 0)
        explanation.swallowed.push_back(pulse);
    }
  }
  return explanation;
}

std::optional<Explanation::Contest> Explainer::named_race(const Race& race,
                                                          const CausalChain& chain,
                                                          Window window) const {
  // The pulse that caused the finding, or else the last one to rise before it.
  std::optional<Event> start;
  for (const Event& event : history_.of(race.at, window)) {
    if (event.before.is_zero()) start = event;
  }
  const auto link = std::ranges::find(chain, race.at, &Event::net);
  if (link != chain.end()) start = *link;
  const auto overlap = start ? causes_.race_behind(*start) : std::nullopt;
  if (!overlap) return std::nullopt;
  Explanation::Contest named = contest(*overlap);
  named.opener_name = fmt::format("{} ({})", race.opener, named.opener_name);
  named.closer_name = fmt::format("{} ({})", race.closer, named.closer_name);
  return named;
}

Explanation Explainer::of_finding(const Finding& finding, NetId net, Window step) const {
  // An element that remembers is caught by its state, which its wire shows a delay later.
  const Time horizon =
      finding.is_late
          ? step.to
          : finding.time + (remembers(netlist_[net].rule.kind) ? delays_[net].longest() : Time{});
  const std::span<const Event> after = history_.of(net, {finding.time + kPicosecond, horizon});
  const std::span<const Event> before = history_.of(net, {step.from, finding.time});
  if (after.empty() && before.empty()) return of_stillness(net, step);

  Explanation explanation = of_change(after.empty() ? before.back() : after.front(), step);
  if (finding.is_late && !after.empty()) {
    explanation.summary +=
        fmt::format(" That was {} after the sample.", to_string(after.front().time - finding.time));
    explanation.race.reset();
  }
  if (finding.race) {
    if (auto named = named_race(*finding.race, explanation.chain, {step.from, finding.time}))
      explanation.race = std::move(named);
  }
  return explanation;
}

}  // namespace frogsim
