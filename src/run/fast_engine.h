#pragma once

#include "modules/core/event_loop.h"
#include "src/netlist/netlist.h"
#include "src/run/engine.h"

namespace frogsim {

/// The elements' rules and states in a table, in place of their modules.
struct RuleTable {
  PerNet<std::pair<Rule, ElementState>> rows;

  Value respond(NetId element, std::span<const NetId> inputs, const PerNet<Value>& values) {
    auto& [rule, state] = rows[element];
    return apply(rule, state, inputs.size(), [&](std::size_t pin) { return values[inputs[pin]]; });
  }
  bool is_gate(NetId element) const { return rows[element].first.kind == Kind::kSelective; }
  void show(NetId /*net*/, Value /*value*/) {}
  void prefetch(std::span<const NetId> /*elements*/) const {}
};

/// Runs an extracted netlist with no SystemC. Any number can run at once, on any threads.
class FastEngine : public LoopEngine<EventLoop<RuleTable>> {
 public:
  FastEngine(const Netlist& netlist, const Delays& delays, std::optional<StuckAt> fault = {});
  FastEngine(const FastEngine&) = delete;

  void advance_to(Time time) final;
  /// A stuck net stays so.
  void force(NetId net, std::optional<Value> value) final {
    if (net != stuck_stem_) LoopEngine::force(net, value);
  }
  Value output(NetId net) const final {
    return stuck_output_ && stuck_output_->net == net ? stuck_output_->value : value(net);
  }
  ElementState state(NetId element) const override {
    return own_loop_.elements().rows[element].second;
  }

 private:
  EventLoop<RuleTable> own_loop_;
  std::optional<StuckAt> stuck_output_;
  std::optional<NetId> stuck_stem_;
};

}  // namespace frogsim
