#include "src/analysis/races/stimulus.h"

#include <algorithm>

namespace frogsim {

bool is_strobed(const Netlist& netlist, std::optional<NetId> strobe, NetId element,
                std::size_t pin) {
  const Net& net = netlist[element];
  if (!strobe || netlist[net.inputs[pin]].is_input()) return false;
  // DECAY looks at whether it is in use only as its third input falls.
  if (net.rule.kind == Kind::kDecay) return pin == 1 && net.inputs[2] == *strobe;
  return is_shut_by_zero(net.rule.kind) && std::ranges::count(net.inputs, *strobe) > 0;
}

void StimulusRecorder::start(const Testbench& testbench) {
  strobe_ = testbench.strobe();
  PerNet<bool> is_listed(netlist().size());
  for (const NetId id : netlist().ids()) {
    const Net& net = netlist()[id];
    values_.push_back(net.at_rest);
    is_input_.push_back(net.is_input() ? 1 : 0);
    for (std::size_t pin = 0; pin < net.inputs.size(); ++pin) {
      if (!is_strobed(netlist(), strobe_, id, pin) || is_listed[net.inputs[pin]]) continue;
      is_listed[net.inputs[pin]] = true;
      strobed_.push_back({net.inputs[pin]});
    }
  }
  add_sink(*this);
}

Stimulus StimulusRecorder::finish(const Testbench& testbench) {
  advance_to(now());
  return {.edges = std::move(edges_),
          .samples = sample_points(),
          .watches = testbench.watches(),
          .strobe = strobe_,
          .rest_by = now() + (was_found_busy() ? Time{} : testbench.patience()),
          .began_at_rest = began_at_rest(),
          .checks_rest = !testbench.limitation().empty()};
}

void StimulusRecorder::consume(std::span<const Change> changes) {
  for (const Change& change : changes) {
    values_[change.net] = change.value;
    if (is_input_[change.net] == 0) continue;
    edges_.push_back(change);
    if (change.net != strobe_ || change.value.is_zero()) continue;
    for (auto& [net, shown] : strobed_) {
      if (std::exchange(shown, values_[net]) != values_[net])
        edges_.push_back({change.time, net, shown});
    }
  }
}

}  // namespace frogsim
