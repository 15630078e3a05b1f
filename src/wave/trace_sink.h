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
};

/// Whatever records a run, in any format: the changes of its nets, and of its tracks.
class TraceSink : public ChangeSink {
 public:
  virtual bool wants(TrackId /*track*/) const { return true; }
  virtual void set(TrackId track, Time time, const Sample& sample) = 0;
  virtual void nominate(const Highlight& /*highlight*/) {}
};

}  // namespace frogsim
