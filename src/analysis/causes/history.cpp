#include "src/analysis/causes/history.h"

#include <algorithm>

namespace frogsim {
namespace {

constexpr std::size_t kMostEvents = 4'000'000;
constexpr std::size_t kLeastPerNet = 512;
constexpr std::size_t kMostPerNet = 100'000;

}  // namespace

History::History(const Netlist& netlist)
    : netlist_(netlist),
      events_(netlist.size()),
      most_per_net_(std::clamp(kMostEvents / netlist.size(), kLeastPerNet, kMostPerNet)) {}

void History::consume(std::span<const Change> changes) {
  for (const Change& change : changes) {
    std::vector<Event>& events = events_[change.net];
    if (events.size() == most_per_net_)
      events.erase(events.begin(), events.begin() + std::ssize(events) / 2);
    events.push_back(
        {change, events.empty() ? netlist_[change.net].at_rest : events.back().value, count_++});
  }
}

std::span<const Event> History::of(NetId net, Window window) const {
  const std::span<const Event> events = of(net);
  const auto first = std::ranges::lower_bound(events, window.from, {}, &Event::time);
  return {first, std::ranges::upper_bound(first, events.end(), window.to, {}, &Event::time)};
}

std::optional<Event> History::latest(NetId net, Time time) const {
  const std::span<const Event> events = of(net, {Time::min(), time});
  return events.empty() ? std::nullopt : std::optional{events.back()};
}

Value History::value(NetId net, Time time) const {
  if (const auto event = latest(net, time)) return event->value;
  return of(net).empty() ? netlist_[net].at_rest : of(net).front().before;
}

}  // namespace frogsim
