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

// A net may go up by a result that fell, from one that never arrived.
Time Causes::delay_of(const Event& effect) const {
  const DelaySpec& delay = delays_[effect.net];
  const bool rose = effect.value > effect.before;
  const Time start = effect.time - delay.of(!rose);
  const Time usual = effect.time - delay.of(rose);
  const auto gave_it = [&](Time time, bool rises) {
    if (remembers(netlist_[effect.net].rule.kind))
      return trigger(effect.net, time, effect.order).has_value();
    const Value before = result_at(effect.net, time - kPicosecond);
    return result_at(effect.net, time) == effect.value && before != effect.value &&
           (effect.value > before) == rises;
  };
  return delay.of(start != usual && !gave_it(usual, rose) && gave_it(start, !rose) ? !rose : rose);
}

std::optional<Event> Causes::cause_of(const Event& effect) const {
  if (forces_.behind(effect.net, effect.time) != nullptr) return std::nullopt;
  return trigger(effect.net, effect.time - delay_of(effect), effect.order);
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
  return overlap(start.net, {start.time - delay_of(start), end->time - delay_of(*end)});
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
  Time needed{};
  for (const Time moment : moments) {
    const Value held = result_at(element, moment - kPicosecond);
    if (result_at(element, moment) == held) continue;
    if (since && forces_.behind(element, moment) == nullptr && moment - *since < needed &&
        held != history_.value(element, moment))
      pulses.push_back({element, {*since, moment}, held, needed});
    since = moment;
    needed = delay.of(result_at(element, moment) > held);
  }
  return pulses;
}

}  // namespace frogsim
