#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string_view>
#include <vector>

#include "modules/core/bank.h"
#include "modules/core/wire.h"
#include "modules/logic/rules.h"

namespace frogsim {

/// An element takes this long until a delay table or set_delay() says otherwise.
inline constexpr Time kDefaultGateDelay = 1ns;

/// One element: a module with input ports x1, x2, ... that is also the channel it drives.
/// Bind an sc_in<Value> to the element itself to read its output.
class Element : public sc_core::sc_module, public Wire {
 public:
  Element(const sc_core::sc_module_name& module_name, Rule rule, std::size_t input_count);

  const Rule& rule() const { return rule_; }
  const ElementState& state() const { return state_; }
  /// The last part of the `delay.` setting that times this element.
  virtual std::string_view delay_key() const { return key_of(rule_.kind); }

  /// The pins, from 0, whose wires were marked with inferred().
  const std::vector<std::size_t>& inferred_pins() const { return inferred_pins_; }

  In& input(std::size_t position) { return ports_[position]; }

  /// Wires all the inputs, in pin order.
  void connect(const std::vector<Tap>& sources) { connect_all(sources); }
  template <typename... Sources>
  requires(std::convertible_to<Sources&, Tap>&&...) void connect(Sources&&... sources) {
    connect_all(std::array{Tap{sources}...});
  }

 private:
  void connect_all(std::span<const Tap> sources);
  std::vector<const Signal*> bound_signals() const final;
  Value respond(std::span<const NetId> inputs, const PerNet<Value>& values) final;
  bool has_memory() const final { return remembers(rule_.kind); }
  bool is_gate() const final { return rule_.kind == Kind::kSelective; }
  void forget() final { state_ = {}; }

  Rule rule_;
  ElementState state_;
  Bank<In> ports_;
  std::vector<std::size_t> inferred_pins_;
};

}  // namespace frogsim
