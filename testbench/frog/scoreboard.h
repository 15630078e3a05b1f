#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "testbench/common/testbench.h"
#include "testbench/frog/diagnosis.h"
#include "testbench/frog/unrest.h"

namespace frogsim::frog {

/// Compares the circuit with the reference model in every cycle: each T*-element's D and E and the
/// machine's outputs at the sample, and each element's stored state once the cycle is over.
///
/// After a disagreement the reference takes on the circuit's state. So the run carries on, and one
/// corruption is not reported again in every later cycle.
class Scoreboard {
 public:
  Scoreboard(const Rig& rig, const Pinout& pinout, const reference::Chains& chains);
  Scoreboard(const Scoreboard&) = delete;  // The engine points to its Activity.

  std::span<const ChainProbe> chains() const { return chains_; }

  std::vector<Watch> watches() const;

  /// Call at the sample, once the reference has seen the cycle. Gives the circuit's outputs.
  /// With no reference, it only checks that the circuit has settled.
  std::span<const Value> sample(const CycleTimes& times, std::span<const Value> expected_outputs);
  /// Call at the end of the cycle. Nominates what happened within `step`, if anyone is listening.
  void close(const CycleTimes& times, const std::string& during, Window step,
             Annotations* annotations);

  /// Call after the last cycle. A circuit that is still moving gets up to `patience` to stop.
  void await_rest(Time patience, const std::string& during);

 private:
  std::span<const Value> sample_without_reference(const CycleTimes& times);
  bool needs_a_look(std::size_t chain) const;
  bool has_aged_wrongly(std::size_t chain) const;
  bool observe(std::size_t chain);
  void nominate(std::size_t chain, Window step, Annotations& annotations) const;

  Rig rig_;
  std::vector<Port> outputs_;
  std::size_t checked_outputs_;
  std::vector<ChainProbe> chains_;
  Activity activity_;
  std::optional<Unrest> unrest_;
  std::vector<std::vector<Observed>> observed_;
  std::vector<Value> output_values_;
  std::optional<Finding> wrong_output_;
  bool has_always_compared_e_ = true;
  bool was_busy_at_sample_ = false;
  std::optional<bool> is_busy_at_end_;
};

}  // namespace frogsim::frog
