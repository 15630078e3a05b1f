#pragma once

#include <optional>
#include <set>
#include <vector>

#include "src/report/gallery.h"
#include "src/report/recording.h"
#include "src/run/simulation.h"

namespace frogsim {

/// One part of the circuit, over one stretch of the run.
struct Scene {
  Gallery::Selection drawings;
  std::vector<TraceGroup> groups;
  Recording recording;
};

/// A place that the reader can go to.
struct Stop {
  const Finding* finding;  ///< None for the highlight.
  bool is_failure;
  NetId net;
  Time time;
  Window screen;                       ///< What the waveforms show at first.
  std::optional<std::size_t> scene{};  ///< None once the report is full.
};

/// What a testbench nominated in the course of a run.
struct Nominations {
  std::optional<Highlight> best;
  std::set<NetId> nets;
};

/// What a report shows of a finished run. Its size does not depend on the run's length.
struct Storyboard {
  Gallery gallery;
  std::vector<Scene> scenes{};
  std::vector<Stop> stops{};  ///< Failures, then the highlight, then notes.
  std::size_t unlisted_failures = 0;
};

/// Chooses the stops and scenes, whose recordings are still empty. Refers to `finished`.
Storyboard plan_storyboard(Simulation& finished, const Nominations& nominations);

}  // namespace frogsim
