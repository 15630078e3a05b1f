#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "modules/core/change.h"
#include "modules/core/delay.h"
#include "modules/core/ports.h"

namespace frogsim {

/// A SystemC signal that carries its driver's delay. Readers see an ordinary signal; the
/// Scheduler changes it. An element is the Wire it drives. A bare Wire is a circuit's input.
///
/// Wires must be made before elaboration ends, and must outlive the simulation.
class Wire : public Signal {
 public:
  Wire();

  NetId id() const { return id_; }

  DelaySpec delay() const { return delay_; }
  void set_delay(DelaySpec delay);

  const Value& read() const final { return value_; }
  const Value& get_data_ref() const final { return value_; }
  const sc_core::sc_event& value_changed_event() const final;
  const sc_core::sc_event& default_event() const final { return value_changed_event(); }
  bool event() const final;

 protected:
  /// The signals bound to the driver's input ports.
  virtual std::vector<const Signal*> bound_signals() const { return {}; }
  /// The driver's result, when the nets on its pins have these values.
  virtual Value respond(std::span<const NetId> inputs, const PerNet<Value>& values);
  /// Whether the driver remembers its inputs, and so must not see the circuit power up.
  virtual bool has_memory() const { return false; }
  /// Whether it gives 0 whenever its second input is 0, and is mostly shut so.
  virtual bool is_gate() const { return false; }
  /// Empties the driver's memory.
  virtual void forget() {}

 private:
  friend class Scheduler;
  /// Made on demand: only a user's process waits on a wire, and events are costly to elaborate.
  mutable std::unique_ptr<sc_core::sc_event> changed_;
  sc_dt::uint64 changed_in_delta_ = ~sc_dt::uint64{0};
  DelaySpec delay_;
  NetId id_;
  Value value_;
};

}  // namespace frogsim
