#include "testbench/frog/checking/activity.h"

#include <algorithm>

namespace frogsim::frog {

Activity::Activity(const Netlist& netlist, std::span<const ChainProbe> chains)
    : watch_of_net_(netlist.size()), watch_of_probe_(netlist.size()) {
  const auto next_watch = [this] { return static_cast<std::uint32_t>(watches_.size()); };
  const auto watch = [&](OptionalNet found) {
    if (!found) return;
    const NetId probe = *found;
    const NetId net = remembers(netlist[probe].rule.kind) ? netlist[probe].inputs.front() : probe;
    if (watch_of_net_[net] == 0) {
      watch_of_net_[net] = next_watch();
      watches_.push_back(
          {{.value = netlist[net].at_rest}, static_cast<std::uint32_t>(chains_.size())});
    }
    watch_of_probe_[probe] = watch_of_net_[net];
  };
  for (const ChainProbe& chain : chains) {
    const std::uint32_t first = next_watch();
    for (const TStarProbe& element : chain.elements) {
      std::ranges::for_each(element.mem2, watch);
      for (const OptionalNet probe : {element.mem3, element.mem5, element.t, element.d, element.e})
        watch(probe);
    }
    // Every chain is looked at in the first cycle, in case it did not power up empty.
    chains_.push_back({.first = first, .end = next_watch(), .is_stirring = true});
  }
}

void Activity::consume(std::span<const Change> changes) {
  for (const Change& change : changes) {
    const std::uint32_t position = watch_of_net_[change.net];
    if (position == 0) continue;
    auto& [pulses, chain] = watches_[position];
    chains_[chain].is_stirring = true;
    chains_[chain].last_change = change.time;
    if (pulses.value.is_zero()) {
      ++pulses.rises;
      pulses.first_rise = std::min(pulses.first_rise, change.time);
      pulses.last_rise = change.time;
    } else if (change.value.is_zero() && pulses.rises > 0) {
      pulses.first_fall = std::min(pulses.first_fall, change.time);
    }
    pulses.value = change.value;
  }
}

void Activity::reset(std::size_t chain, Time now) {
  ChainWatches& watches = chains_[chain];
  if (!watches.is_stirring) return;
  // Elements have yet to react to a change at this very instant.
  watches.is_stirring = watches.last_change == now;
  for (std::uint32_t position = watches.first; position < watches.end; ++position) {
    Pulses& pulses = watches_[position].pulses;
    pulses.was_up_lately = pulses.rises > 0 || !pulses.value.is_zero();
    pulses.first_rise = pulses.last_rise = pulses.first_fall = kNever;
    pulses.rises = 0;
    watches.is_stirring |= !pulses.value.is_zero();
  }
}

}  // namespace frogsim::frog
