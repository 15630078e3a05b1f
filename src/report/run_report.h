#pragma once

#include <functional>
#include <optional>
#include <span>

#include "src/report/storyboard.h"

namespace frogsim {

/// The page of `run --report`. What matters in a run is known only at its end, so this merely
/// listens until then, and records the chosen nets in a second run on the fast engine.
class RunReport final : private TraceSink {
 public:
  /// Call before the first step.
  explicit RunReport(Simulation& simulation);

  /// The page, once the run is over. None if `should_stop` cuts the second run short.
  std::optional<std::string> html(std::span<const Table> tables,
                                  const std::function<bool()>& should_stop);

 private:
  void consume(std::span<const Change> /*changes*/) override {}
  void set(TrackId /*track*/, Time /*time*/, const Sample& /*sample*/) override {}
  void nominate(const Highlight& highlight) override;

  Simulation& simulation_;
  Nominations nominations_;
};

}  // namespace frogsim
