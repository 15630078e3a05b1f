#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "src/run/cycles/cycle_driver.h"
#include "src/run/cycles/settle_monitor.h"
#include "src/run/testbench.h"

namespace frogsim {

/// A cycle that has ended, as the checks see it.
struct ClosedCycle {
  const CycleTimes& times;
  const std::string& during;  ///< "trial 17".
  Window step;                ///< The row of results that it belongs to.
  std::span<TraceSink* const> sinks;
};

/// What a testbench that knows a circuit's insides checks there.
class InnerChecks {
 public:
  virtual ~InnerChecks() = default;

  /// Call at the sample. False if something is amiss, or has yet to happen.
  virtual bool sample(const CycleTimes& times) = 0;
  /// Reports any findings. True if there were some, of which a wrong output would only be an
  /// effect.
  virtual bool close(const ClosedCycle& cycle, bool was_busy_at_sample) = 0;

  virtual std::vector<Watch> watches() const = 0;
  virtual Table dump() const = 0;
  /// Adds to a view of the circuit's pins.
  virtual void extend_view(std::vector<TraceGroup>& groups, std::optional<NetId> focus) const = 0;
};

/// Compares a circuit's outputs with its reference in every cycle. With no reference, it only
/// checks that the circuit settles.
class Scoreboard {
 public:
  /// `inner` may be null.
  Scoreboard(const BenchContext& context, const Pinout& pinout, InnerChecks* inner);
  Scoreboard(const Scoreboard&) = delete;  // The engine points to its monitor.

  std::vector<Watch> watches() const;

  /// Call at the sample, once the reference has seen the cycle. Gives the circuit's outputs.
  std::span<const Value> sample(const CycleTimes& times, std::span<const Value> expected);
  void close(const ClosedCycle& cycle);
  /// Call after the last cycle. A circuit that is still moving gets up to `patience` to stop.
  void await_rest(Time patience, const std::string& during);

 private:
  BenchContext context_;
  InnerChecks* inner_;
  std::vector<Port> outputs_;
  std::size_t checked_outputs_;
  std::optional<SettleMonitor> settling_;
  std::vector<Value> output_values_;
  std::vector<Value> missed_;  ///< The reference's outputs, if any of the circuit's differed.
  std::optional<Finding> finding_;
  bool was_busy_at_sample_ = false;
};

/// Reports the first output that is not as `expected` and not waived, and gives its net.
std::optional<NetId> report_wrong_output(const BenchContext& context, std::span<const Port> outputs,
                                         std::span<const Value> seen,
                                         std::span<const Value> expected, const CycleTimes& times,
                                         bool was_busy, const std::string& during);

/// The finding for an output that is wrong at the sample.
Finding wrong_output(const Netlist& netlist, NetId net, std::string_view output, Value seen,
                     Value expected, const CycleTimes& times, bool was_busy);

}  // namespace frogsim
