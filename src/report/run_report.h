#pragma once

#include <functional>
#include <optional>
#include <span>

#include "src/report/storyboard.h"

namespace frogsim {

/// The page of `run --report`. What matters in a run is known only at its end, so this merely
/// listens until then, and records the chosen nets in a second run on the fast engine.
class RunReport final : private Annotations {
 public:
  /// Call before the first step. A testbench annotates for one listener only, so the report passes
  /// everything on to `earlier_listener`, if there is one.
  explicit RunReport(Simulation& simulation, Annotations* earlier_listener = nullptr);

  /// The page, once the run is over. None if `should_stop` cuts the second run short.
  std::optional<std::string> html(std::span<const Table> tables,
                                  const std::function<bool()>& should_stop);

 private:
  void label(TrackId track, Time time, std::string_view text) override;
  void nominate(const Highlight& highlight) override;

  Simulation& simulation_;
  Annotations* earlier_listener_;
  Nominations nominations_;
};

}  // namespace frogsim
