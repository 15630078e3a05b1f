#pragma once

#include <memory>

#include "src/experiments/batch/run_result.h"

namespace frogsim {

enum class ResimResult : std::uint8_t;
class Races;

/// On the fast engine, under the scoreboard.
RunResult run_with_fault(const Design& design, const Delays& delays, const StuckAt& fault);
/// A re-simulator's ruling, as a result that has only a kind.
RunResult result_for(ResimResult ruling);

/// Judges many variations of one design, from any thread: through its Races, its longest path or a
/// Resimulator where that is sure, and otherwise on an engine under the scoreboard.
class VariantRunner {
 public:
  /// Variations of delays are best screened against the nominal ones, and faults against the
  /// actual.
  VariantRunner(Design design, const Delays& baseline);
  /// For dies within the tolerance of `races`.
  VariantRunner(Design design, Races races);
  VariantRunner(VariantRunner&&) noexcept;
  ~VariantRunner();

  /// A failure is described by the scoreboard, so it costs a run on an engine.
  RunResult judge(const Delays& delays) const;

  /// With the baseline's delays. Where the resimulator is sure, the result has only a kind.
  RunResult judge(const StuckAt& fault) const;

  bool can_resimulate() const { return resimulators_ != nullptr; }
  RunResult run_on_engine(const Delays& delays) const;

 private:
  struct Resimulators;

  ResimResult resimulator(const auto& variation) const;

  Design design_;
  Delays baseline_;
  std::unique_ptr<Resimulators> resimulators_;
  std::unique_ptr<const Races> races_;
  bool passes_if_in_time_ = false;
};

}  // namespace frogsim
