#pragma once

#include <memory>

#include "src/experiments/verdict.h"

namespace frogsim {

/// Judges many variations of one design, from any thread: through a Screen where that is sure, and
/// otherwise on an engine under the scoreboard.
class Sampler {
 public:
  /// Variations of delays are best screened against the nominal ones, and faults against the
  /// actual.
  Sampler(Design design, const Delays& baseline);
  Sampler(Sampler&&) noexcept;
  ~Sampler();

  Verdict judge(const Delays& delays) const;
  /// With the baseline's delays. `changes` is left at 0 if the screen clears it.
  Verdict judge(StuckAt fault) const;

 private:
  struct Screens;

  Design design_;
  Delays baseline_;
  std::unique_ptr<Screens> screens_;
};

}  // namespace frogsim
