#include "src/run/fast_engine.h"

#include <utility>

namespace frogsim {

FastEngine::FastEngine(const Netlist& netlist, const Delays& delays, std::optional<StuckAt> fault)
    : inputs_(Adjacency::inputs_in(netlist)), readers_(Adjacency::readers_in(netlist)) {
  log_.describe_nets(
      netlist.size(), [&netlist](NetId net) { return netlist[net].name; },
      [&netlist](NetId net, std::size_t pin) {
        return pin < netlist[net].inputs.size() ? std::optional{netlist[net].inputs[pin]}
                                                : std::nullopt;
      });
  values_.reserve(netlist.size());
  nodes_.reserve(netlist.size());
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    values_.push_back(net.at_rest);
    nodes_.push_back(
        {delays[id].time, Projection{net.at_rest}, net.rule, net.state_at_rest, delays[id].model});
  }
  // A loop with no state of rest is moving from the start.
  for (const NetId id : netlist.ids()) {
    if (netlist[id].is_input()) continue;
    const auto inputs = inputs_[id];
    ElementState state = nodes_[id].state;
    if (apply(nodes_[id].rule, state, inputs.size(),
              [&](std::size_t pin) { return values_[inputs[pin]]; }) != values_[id] ||
        state != nodes_[id].state)
      queue_evaluation(id);
  }
  if (!fault) return;
  if (values_[fault->net] != fault->value) commit(fault->net, fault->value);
  nodes_[fault->net].is_stuck = true;
}

inline void FastEngine::queue_evaluation(NetId net) {
  if (!std::exchange(nodes_[net].awaits_evaluation, true)) to_evaluate_.push_back(net);
}

inline void FastEngine::commit(NetId net, Value value) {
  values_[net] = value;
  log_.add({now(), net, value});
  for (const NetId reader : readers_[net]) queue_evaluation(reader);
}

inline void FastEngine::commit_due(Time time) {
  wheel_->advance_to(time);
  wheel_->drain([this](const Arrival& arrival) {
    if (nodes_[arrival.net].projection.honours(arrival.ticket)) commit(arrival.net, arrival.value);
  });
}

inline void FastEngine::evaluate() {
  for (const NetId net : to_evaluate_) {
    Node& node = nodes_[net];
    node.awaits_evaluation = false;
    const auto inputs = inputs_[net];
    const Value result = apply(node.rule, node.state, inputs.size(),
                               [&](std::size_t pin) { return values_[inputs[pin]]; });
    if (node.is_stuck) continue;
    if (const auto ticket = node.projection.offer(result, values_[net], node.model)) {
      wheel_->push(now() + node.delay, {net, result, *ticket});
    }
  }
  to_evaluate_.clear();
  log_.end_round(now());
}

void FastEngine::advance_to(Time time) {
  log_.restart_budget();
  while (now() < time) {
    evaluate();
    commit_due(std::min(wheel_->next_due(), time));
  }
  log_.report();
}

void FastEngine::drive(NetId input, Value value) {
  if (values_[input] != value && !nodes_[input].is_stuck) commit(input, value);
}

bool FastEngine::is_busy() const {
  return !to_evaluate_.empty() || wheel_->any_of([this](const Arrival& arrival) {
    return nodes_[arrival.net].projection.honours(arrival.ticket);
  });
}

}  // namespace frogsim
