#include "src/analysis/proof/settle_bound.h"

#include <algorithm>

#include "modules/core/signal_order.h"

namespace frogsim {

SettleBound::SettleBound(const Netlist& netlist, const PerNet<bool>& sources) : netlist_(netlist) {
  const auto input_of = [&](NetId id, std::size_t pin) {
    const std::span<const NetId> inputs = netlist.wiring().inputs[id];
    return pin < inputs.size() && !sources[id] ? std::optional{inputs[pin]} : std::nullopt;
  };
  PerNet<bool> is_known = sources;
  for (const NetId net : signal_order(netlist.size(), input_of)) {
    if (sources[net]) continue;
    if (!std::ranges::all_of(netlist[net].inputs, [&](NetId in) -> bool { return is_known[in]; }))
      loop_ = net;
    is_known[net] = true;
    order_.push_back(net);
  }
}

void SettleBound::propagate(PerNet<Arrival>& arrivals, const Delays& delays) const {
  for (const NetId net : order_) arrivals[net] = {};
  for (const NetId net : order_) {
    const bool can_be_shut = is_shut_by_zero(netlist_[net].rule.kind);
    Arrival arrival{Time::min()};
    for (const NetId input : netlist_.wiring().inputs[net]) {
      const Arrival& other = arrivals[input];
      if (can_be_shut && other.is_zero) {
        arrival = {arrival.is_zero ? std::min(arrival.time, other.time) : other.time, true};
      } else if (!arrival.is_zero) {
        arrival.time = std::max(arrival.time, other.time);
      }
    }
    if (arrival.time != kNever) arrival.time += delays[net].settling();
    arrivals[net] = arrival;
  }
}

}  // namespace frogsim
