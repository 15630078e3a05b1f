#include "src/run/fast_engine.h"

namespace frogsim {
namespace {

using Site = StuckAt::Site;

/// A stuck pin is wired to a net of its own, after the last, so that no other element is slowed.
Wiring wiring_under(const Netlist& netlist, const std::optional<StuckAt>& fault) {
  Wiring wiring = netlist.wiring();
  if (!fault || fault->site != Site::kPin) return wiring;
  wiring.inputs.replace(fault->reader, fault->pin, net_at(netlist.size()));
  wiring.inputs.add({});
  wiring.readers.add({});
  return wiring;
}

RuleTable rules_of(const Netlist& netlist) {
  RuleTable table;
  table.rows.reserve(netlist.size());
  for (const Net& net : netlist.nets()) table.rows.emplace_back(net.rule, net.state_at_rest);
  return table;
}

}  // namespace

FastEngine::FastEngine(const Netlist& netlist, const Delays& delays, std::optional<StuckAt> fault)
    : own_loop_(rules_of(netlist), wiring_under(netlist, fault),
                [&netlist](NetId net) { return netlist[net].name; }) {
  loop_ = &own_loop_;
  auto& rows = own_loop_.elements().rows;
  for (const NetId id : netlist.ids()) {
    own_loop_.rest_at(id, netlist[id].at_rest);
    own_loop_.set_delay(id, delays[id]);
  }
  if (fault && fault->site == Site::kPin) own_loop_.rest_at(net_at(netlist.size()), fault->value);
  // A loop with no state of rest is moving from the start, and so may an element with a stuck pin.
  for (const NetId id : netlist.ids()) {
    if (rows[id].first.kind == Kind::kInput) continue;
    const ElementState at_rest = rows[id].second;
    const bool moves = own_loop_.result_of(id) != own_loop_.values()[id];
    if (std::exchange(rows[id].second, at_rest) != at_rest || moves) own_loop_.queue_evaluation(id);
  }
  if (fault && fault->site == Site::kStem)
    own_loop_.force(stuck_stem_.emplace(fault->net), fault->value);
  if (fault && fault->site == Site::kOutput) stuck_output_ = fault;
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
