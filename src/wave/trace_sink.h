#pragma once

#include <limits>
#include <string>

#include "modules/core/change.h"
#include "modules/core/sample.h"

namespace frogsim {

/// A span of simulated time, both ends included.
struct Window {
  Time from{};
  Time to = kNever;

  bool holds(Time time) const { return from <= time && time <= to; }
};

/// Names a trace that is not a net, by its position in a run's list of them.
enum class TrackId : std::uint32_t {};

/// A trace that is not a net. Its first value fixes its type.
struct Track {
  std::string name;  ///< In full.
  Sample first;
  bool is_label = false;  ///< The testbench's own account of the run, which is always traced.
};

/// A moment worth opening the waveform on.
struct Highlight {
  static constexpr int kFault = std::numeric_limits<int>::max();
  NetId net{};
  Window span;
  int interest = 0;
  /// It gave its cycle's result. Within that cycle, only a fault is of more interest.
  bool is_cause = false;
};

/// Whatever records a run, in any format: the changes of its nets, and of its tracks.
class TraceSink : public ChangeSink {
 public:
  virtual bool wants(TrackId /*track*/) const { return true; }
  virtual void set(TrackId track, Time time, const Sample& sample) = 0;
  /// Comes before any change of that cycle, or trial, and ends the one before. They count from 1.
  virtual void begin_cycle(std::size_t /*number*/, Time /*start*/) {}
  /// The testbench reads the outputs.
  virtual void mark_sample(Time /*time*/) {}
  virtual void nominate(const Highlight& /*highlight*/) {}
};

}  // namespace frogsim
