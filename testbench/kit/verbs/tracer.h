#pragma once

#include <functional>
#include <span>
#include <vector>

#include "modules/kit/probe.h"
#include "src/wave/gtkw_writer.h"
#include "testbench/kit/bench.h"

namespace frogsim::kit {

/// Splits a machine's signals into traces, and tells listeners of their changes. A trace's NetId is
/// its position in traces(). It must not outlive the modules.
class Tracer {
 public:
  using Listener = std::function<void(Time, const Sample&)>;

  explicit Tracer(sc_core::sc_module& top);
  Tracer(const Tracer&) = delete;
  ~Tracer();

  const std::vector<Track>& traces() const { return traces_; }
  /// Call before the first step.
  void listen(std::size_t trace, Listener listener);
  /// The traces that `layout` names. A pattern that matches none is the machine's bug, and throws.
  std::vector<TraceGroup> groups(const Layout& layout) const;
  std::uint64_t change_count() const;

 private:
  struct Tap {
    Probe* probe;
    std::size_t first_trace, trace_count;
  };

  struct Audience {
    std::size_t tap;
    Sample latest;
    std::vector<Listener> listeners{};
  };

  void tell(const Tap& tap);

  std::string prefix_;
  std::vector<Tap> taps_;
  std::vector<Track> traces_;
  std::vector<Audience> audiences_;  ///< One for each trace.
  std::vector<Sample> samples_;
};

}  // namespace frogsim::kit
