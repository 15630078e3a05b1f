#include "src/run/fast_engine.h"

namespace frogsim {

FastEngine::FastEngine(const Netlist& netlist, const Delays& delays, std::optional<StuckAt> fault)
    : own_loop_({}, netlist.wiring(), [&netlist](NetId net) { return netlist[net].name; }) {
  loop_ = &own_loop_;
  auto& rows = own_loop_.elements().rows;
  rows.reserve(netlist.size());
  for (const NetId id : netlist.ids()) {
    rows.emplace_back(netlist[id].rule, netlist[id].state_at_rest);
    own_loop_.rest_at(id, netlist[id].at_rest);
    own_loop_.set_delay(id, delays[id]);
  }
  // A loop with no state of rest is moving from the start.
  for (const NetId id : netlist.ids()) {
    if (rows[id].first.kind == Kind::kInput) continue;
    const ElementState at_rest = rows[id].second;
    const bool moves = own_loop_.result_of(id) != own_loop_.values()[id];
    if (std::exchange(rows[id].second, at_rest) != at_rest || moves) own_loop_.queue_evaluation(id);
  }
  if (fault) own_loop_.force(fault->net, fault->value);
}

void FastEngine::advance_to(Time time) {
  own_loop_.log().restart_budget();
  while (own_loop_.now() < time) {
    own_loop_.evaluate();
    own_loop_.advance_to(std::min(own_loop_.next_due(), time));
    own_loop_.commit_due();
  }
  own_loop_.log().report();
}

}  // namespace frogsim
