#pragma once

#include <map>
#include <span>
#include <string>

#include "src/formats/result_writer.h"
#include "src/machines/tracer.h"

namespace frogsim::kit {

/// The page of `run --report` for a machine. Its size does not depend on the run's length: it keeps
/// the first rows, and the layout's traces from the start of `window` until it is full.
class RunPage {
 public:
  /// Call before the first step.
  RunPage(Bench& bench, Tracer& tracer, Window window);
  RunPage(const RunPage&) = delete;

  void add_row(const Row& row);
  std::string html(std::span<const Table> tables, const Outcome& outcome) const;

 private:
  struct Wave {
    std::vector<Time> times;  ///< From the start of the window.
    std::vector<Sample> values;
  };

  void record(Wave& wave, Time time, const Sample& sample);
  std::string waves_json(Time end) const;

  Bench& bench_;
  const Tracer& tracer_;
  Window window_;
  std::vector<TraceGroup> groups_;
  std::map<NetId, Wave> waves_;
  std::size_t change_count_ = 0;
  Table rows_;
};

}  // namespace frogsim::kit
