#pragma once

#include <memory>
#include <vector>

#include "src/run/cycles/scoreboard.h"
#include "src/run/cycles/untimed_circuit.h"

namespace frogsim {

/// Compares what each flip-flop takes at the clock with the untimed function, so that a late D is
/// found in its own cycle, whether or not an output ever shows it.
class FlipFlopChecks final : public InnerChecks {
 public:
  /// With no `reference` it checks nothing, and only shows the flip-flops.
  FlipFlopChecks(const BenchContext& context, std::shared_ptr<UntimedCircuit> reference);

  bool sample(const CycleTimes& times) override;
  bool close(const ClosedCycle& cycle, bool was_busy_at_sample) override;
  std::vector<Watch> watches() const override;
  Table dump() const override;
  void extend_view(std::vector<TraceGroup>& groups, std::optional<NetId> focus) const override;

 private:
  struct Checked {
    NetId flip_flop, d;
  };
  struct Miss {
    Checked where;
    Value taken, expected;
    bool came_with_clock = false;
  };

  /// False if it is waived.
  bool report(const Miss& miss, const ClosedCycle& cycle, bool was_busy_at_sample);

  BenchContext context_;
  std::shared_ptr<UntimedCircuit> reference_;
  std::vector<Checked> checked_;
  std::vector<Miss> misses_;
};

}  // namespace frogsim
