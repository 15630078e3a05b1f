#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "src/analysis/wave_solver.h"
#include "src/run/design.h"

namespace frogsim {

/// A quick test that lets most passing samples skip the scoreboard.
///
/// It records one run that the scoreboard passed. Another run passes too if, at every moment at
/// which the testbench looked, every net and stored state that it looks at is as recorded: the
/// testbench would then have driven the same inputs and seen the same answers. Any other run is
/// left to the scoreboard, so the screen never fails a sample. Give each thread a copy.
class Screen {
 public:
  /// Nothing if the run under `delays` fails, or is too long to keep.
  static std::optional<Screen> record(const Design& design, const Delays& delays);

  /// The number of changes in the run, if it surely passes.
  std::optional<std::uint64_t> clears(const Delays& delays);
  bool clears(StuckAt fault);

  const WaveSolver& solver() const { return solver_; }

 private:
  class Looks;

  Screen(WaveSolver solver, std::shared_ptr<const Looks> looks)
      : solver_(std::move(solver)), looks_(std::move(looks)) {}

  WaveSolver solver_;
  std::shared_ptr<const Looks> looks_;
};

}  // namespace frogsim
