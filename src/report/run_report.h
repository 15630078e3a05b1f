#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "src/report/storyboard.h"

namespace frogsim {

/// The page of `run --report`. What matters in a run is known only at its end, so this merely
/// listens until then, and records the chosen nets in a second run on the fast engine.
class RunReport final : private Annotations {
 public:
  /// Call before the first step. Throws if `path` cannot be written. A testbench annotates for one
  /// listener only, so the report passes everything on to `earlier_listener`, if there is one.
  RunReport(Simulation& simulation, const std::filesystem::path& path,
            Annotations* earlier_listener = nullptr);

  /// Writes the page under a temporary name. False if `should_stop` cut that short.
  bool finish(std::span<const Table> tables, const std::function<bool()>& should_stop);
  void commit() { file_.commit(); }

 private:
  void label(TrackId track, Time time, std::string_view text) override;
  void nominate(const Highlight& highlight) override;

  Simulation& simulation_;
  Annotations* earlier_listener_;
  OutputFile file_;
  Nominations nominations_;
};

}  // namespace frogsim
