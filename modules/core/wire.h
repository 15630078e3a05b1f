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
  /// The wires that feed this one's driver, in pin order. Known once elaboration has ended.
  std::span<Wire* const> inputs() const { return inputs_; }

  Lag lag() const { return {delay_, model_}; }
  void set_lag(Lag lag);

  const Value& read() const final { return value_; }
  const Value& get_data_ref() const final { return value_; }
  const sc_core::sc_event& value_changed_event() const final;
  const sc_core::sc_event& default_event() const final { return value_changed_event(); }
  bool event() const final;

 protected:
  /// The signals bound to the driver's input ports.
  virtual std::vector<const Signal*> bound_signals() const { return {}; }
  /// The driver's result for its present inputs.
  virtual Value respond() { return value_; }
  /// Whether the driver remembers its inputs, and so must not see the circuit power up.
  virtual bool has_memory() const { return false; }
  /// Empties that memory.
  virtual void forget() {}

 private:
  friend class Scheduler;
  friend class PowerUp;

  Value value_;
  Projection projection_;
  NetId id_;
  Time delay_{};
  std::span<Wire* const> inputs_;
  std::span<Wire* const> readers_;
  /// Made on demand: only a user's process waits on a wire, and events are costly to elaborate.
  mutable std::unique_ptr<sc_core::sc_event> changed_;
  sc_dt::uint64 changed_in_delta_ = ~sc_dt::uint64{0};
  DelayModel model_ = DelayModel::kInertial;
  bool awaits_evaluation_ = false;
};

}  // namespace frogsim
