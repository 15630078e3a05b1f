#include "modules/logic/element.h"

#include <stdexcept>
#include <string>

namespace frogsim {

Element::Element(const sc_core::sc_module_name& module_name, Rule rule, std::size_t input_count)
    : sc_module(module_name), rule_(rule), ports_("x", input_count) {
  if (input_count == 0 && !is_constant(rule.kind))
    throw std::invalid_argument(std::string{name()} + " needs an input");
  if (rule.kind == Kind::kLookUp && rule.table == nullptr)
    throw std::invalid_argument(std::string{name()} + " needs a truth table");
  if (rule.kind == Kind::kTransmittance && rule.full_steps == 0) {
    throw std::invalid_argument(std::string{name()} + " needs an n of at least 1");
  }
  if (input_count > 0) set_delay({kDefaultGateDelay});
}

void Element::connect_all(std::span<const Tap> sources) {
  if (sources.size() != ports_.size()) {
    throw std::invalid_argument(std::string{name()} + " has " + std::to_string(ports_.size()) +
                                " inputs, but was connected to " + std::to_string(sources.size()));
  }
  for (std::size_t i = 0; i < sources.size(); ++i) {
    ports_[i].connect(sources[i]);
    if (sources[i].is_inferred()) inferred_pins_.push_back(i);
  }
}

std::vector<const Signal*> Element::bound_signals() const {
  std::vector<const Signal*> signals;
  signals.reserve(ports_.size());
  for (const In& port : ports_) signals.push_back(port.operator->());
  return signals;
}

Value Element::respond(std::span<const NetId> inputs, const PerNet<Value>& values) {
  return apply(rule_, state_, inputs.size(), [&](std::size_t pin) { return values[inputs[pin]]; });
}

}  // namespace frogsim
