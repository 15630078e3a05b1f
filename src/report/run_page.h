#pragma once

#include <map>

#include "src/run/run.h"

namespace frogsim {

/// The page of `run --report` for a behavioural model. Its size does not depend on the run's
/// length: it keeps the first rows, and the view's traces from the start of `window` until it is
/// full.
class RunPage final : private TraceSink {
 public:
  /// Call before the first step.
  RunPage(Run& run, Window window);

  void add_row(const Row& row);
  std::string html(std::span<const Table> tables) const;

 private:
  struct Wave {
    std::vector<Time> times;  ///< From the start of the window.
    std::vector<Sample> values;
  };

  void consume(std::span<const Change> /*changes*/) override {}
  bool wants(TrackId track) const override { return waves_.contains(static_cast<NetId>(track)); }
  void set(TrackId track, Time time, const Sample& sample) override;
  std::string waves_json(Time end) const;

  Run& run_;
  Window window_;
  std::vector<Track> tracks_ = run_.tracks();
  std::vector<TraceGroup> groups_ = run_.view({});
  std::map<NetId, Wave> waves_;
  std::size_t change_count_ = 0;
  Table rows_{"rows", "Results", run_.columns(), {}};
};

}  // namespace frogsim
