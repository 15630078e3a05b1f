#pragma once

#include <memory>

#include "src/experiments/verdict.h"

namespace frogsim {

enum class Ruling : std::uint8_t;

/// Judges many variations of one design, from any thread: through a Screen where that is sure, and
/// otherwise on an engine under the scoreboard.
class Sampler {
 public:
  /// Variations of delays are best screened against the nominal ones, and faults against the
  /// actual.
  Sampler(Design design, const Delays& baseline);
  Sampler(Sampler&&) noexcept;
  ~Sampler();

  /// A failure is described by the scoreboard, so it costs a run on an engine.
  Verdict judge(const Delays& delays) const;
  bool fails(const Delays& delays) const;
  /// With the baseline's delays. Where the screen is sure, the verdict has only a kind.
  Verdict judge(StuckAt fault) const;

  bool has_screen() const { return screens_ != nullptr; }
  Verdict run_on_engine(const Delays& delays) const;
  Verdict run_on_engine(StuckAt fault) const;

 private:
  struct Screens;

  Ruling screen(const auto& variation) const;

  Design design_;
  Delays baseline_;
  std::unique_ptr<Screens> screens_;
};

}  // namespace frogsim
