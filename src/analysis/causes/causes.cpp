#include "src/analysis/causes/causes.h"

#include <algorithm>
#include <limits>
#include <set>

namespace frogsim {
namespace {

constexpr std::uint64_t kAnyOrder = std::numeric_limits<std::uint64_t>::max();

}  // namespace

Value Causes::result_at(NetId element, Time time, const Event* undone) const {
  const Net& net = netlist_[element];
  ElementState none;
  return apply(net.rule, none, net.inputs.size(), [&](std::size_t pin) {
    const NetId input = net.inputs[pin];
    return undone != nullptr && undone->net == input ? undone->before : history_.value(input, time);
  });
}

std::optional<Event> Causes::trigger(NetId element, Time time, std::uint64_t order) const {
  std::optional<Event> any;
  for (const NetId input : netlist_[element].triggers()) {
    std::optional<Event> last;
    for (const Event& event : history_.of(input, {time, time})) {
      if (event.order < order) last = event;
    }
    if (!last) continue;
    if (remembers(netlist_[element].rule.kind) ||
        result_at(element, time, &*last) != result_at(element, time))
      return last;
    if (!any) any = last;  // If no one change was needed, then each was enough.
  }
  return any;
}

std::optional<Event> Causes::cause_of(const Event& effect) const {
  if (forces_.behind(effect.net, effect.time) != nullptr) return std::nullopt;
  return trigger(effect.net, effect.time - delays_[effect.net].time, effect.order);
}

CausalChain Causes::chain_to(const Event& effect) const {
  CausalChain chain{effect};
  while (const auto cause = cause_of(chain.back())) chain.push_back(*cause);
  std::ranges::reverse(chain);
  return chain;
}

std::optional<Overlap> Causes::overlap(NetId element, Window result) const {
  const auto closer = trigger(element, result.to, kAnyOrder);
  if (!closer) return std::nullopt;
  std::optional<Event> opener;
  for (const NetId input : netlist_[element].inputs) {
    const auto event = history_.latest(input, result.from);
    if (input != closer->net && event && (!opener || event->order > opener->order)) opener = event;
  }
  return opener ? std::optional{Overlap{element, *opener, *closer}} : std::nullopt;
}

std::optional<Overlap> Causes::race_behind(const Event& start) const {
  const std::span<const Event> later = history_.of(start.net, {start.time, kNever});
  const auto end = std::ranges::find_if(later, [&](const Event& event) {
    return event.order > start.order && event.value == start.before;
  });
  if (end == later.end() || forces_.on(start.net, start.time, end->time) != nullptr)
    return std::nullopt;
  const Time delay = delays_[start.net].time;
  return overlap(start.net, {start.time - delay, end->time - delay});
}

std::optional<Overlap> Causes::race_behind(const SwallowedPulse& pulse) const {
  return overlap(pulse.net, pulse.span);
}

std::vector<SwallowedPulse> Causes::swallowed(NetId element, Window window) const {
  const DelaySpec delay = delays_[element];
  if (delay.model != DelayModel::kInertial || remembers(netlist_[element].rule.kind)) return {};
  std::set<Time> moments;
  for (const NetId input : netlist_[element].inputs) {
    for (const Event& event : history_.of(input, window)) moments.insert(event.time);
  }
  std::vector<SwallowedPulse> pulses;
  std::optional<Time> since;
  for (const Time moment : moments) {
    const Value held = result_at(element, moment - kPicosecond);
    if (result_at(element, moment) == held) continue;
    if (since && forces_.behind(element, moment) == nullptr && moment - *since < delay.time &&
        held != history_.value(element, moment))
      pulses.push_back({element, {*since, moment}, held});
    since = moment;
  }
  return pulses;
}

}  // namespace frogsim
