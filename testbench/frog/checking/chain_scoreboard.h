#pragma once

#include "src/run/cycles/scoreboard.h"
#include "testbench/frog/checking/activity.h"
#include "testbench/frog/checking/diagnosis.h"

namespace frogsim::frog {

/// Compares every T*-element with the reference model in every cycle: its D and E at the sample,
/// and its stored state once the cycle is over.
///
/// After a disagreement the reference takes on the circuit's state. So the run carries on, and one
/// corruption is not reported again in every later cycle.
class ChainScoreboard final : public InnerChecks {
 public:
  ChainScoreboard(const BenchContext& context, std::vector<ChainProbe> chains, bool compares_e);

  bool sample(const CycleTimes& times) override;
  bool close(const ClosedCycle& cycle, bool was_busy_at_sample) override;
  std::vector<Watch> watches() const override;
  Table dump() const override;
  void extend_view(std::vector<TraceGroup>& groups, std::optional<NetId> focus) const override;

 private:
  bool needs_a_look(std::size_t chain) const;
  bool has_aged_wrongly(std::size_t chain) const;
  bool may_have_stored(const TStarProbe& probe, const reference::Stored& before) const;
  bool observe(std::size_t chain);
  void nominate(std::size_t chain, Window step, TraceSink& sink) const;

  BenchContext context_;
  std::vector<ChainProbe> chains_;
  Activity activity_;
  std::vector<std::vector<Observed>> observed_;
  bool compares_e_;
  bool has_always_compared_e_ = true;
  bool is_first_cycle_ = true;  ///< It may not have powered up empty.
  std::optional<bool> is_busy_at_end_;
};

}  // namespace frogsim::frog
