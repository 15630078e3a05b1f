#pragma once

#include <cstdint>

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

  virtual Value value(NetId net) const = 0;
  virtual ElementState state(NetId element) const = 0;
  /// Whether any change is still on its way.
  virtual bool is_busy() const = 0;

  virtual void add_sink(ChangeSink& sink) = 0;
  virtual std::uint64_t change_count() const = 0;
};

}  // namespace frogsim
