#pragma once

#include <optional>

#include "modules/core/change.h"
#include "modules/logic/rules.h"

namespace frogsim {

/// Thrown when a user's process has called sc_stop.
struct KernelStopped {
  Time time;
};

/// What a testbench needs from a simulator.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual Time now() const = 0;

  /// Runs up to `time` and commits the changes due then. Elements react to those only in the next
  /// advance, so they see them together with any drive(). All sinks are up to date on return.
  virtual void advance_to(Time time) = 0;

  /// Sets an input, now.
  virtual void drive(NetId input, Value value) = 0;
  /// Holds any net at a value from now on, or with none hands it back to its driver.
  virtual void force(NetId net, std::optional<Value> value) = 0;

  virtual Value value(NetId net) const = 0;
  /// A net as it is seen from outside the circuit, which only a fault can make another value.
  virtual Value output(NetId net) const { return value(net); }
  virtual ElementState state(NetId element) const = 0;
  /// Tells it that the testbench is now reading values that it has followed as a sink.
  virtual void note_sample() const {}

  /// Whether any change is still on its way.
  virtual bool is_busy() const = 0;

  virtual void add_sink(ChangeSink& sink) = 0;
  virtual std::uint64_t change_count() const = 0;
};

/// The part of an engine that is its event loop's.
template <typename Loop>
class LoopEngine : public Engine {
 public:
  Time now() const final { return loop_->now(); }
  void drive(NetId input, Value value) final { loop_->drive(input, value); }
  void force(NetId net, std::optional<Value> value) override { loop_->force(net, value); }
  Value value(NetId net) const override { return loop_->values()[net]; }
  bool is_busy() const override { return loop_->is_busy(); }
  void add_sink(ChangeSink& sink) final { loop_->log().add_sink(sink); }
  std::uint64_t change_count() const final { return loop_->log().count(); }

 protected:
  Loop* loop_ = nullptr;
};

}  // namespace frogsim
