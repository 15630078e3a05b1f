#pragma once

#include <array>
#include <vector>

#include "src/run/fast_engine.h"
#include "src/run/testbench.h"

namespace frogsim {

/// A moment at which a testbench read from its engine.
struct SamplePoint {
  Time time{};
  /// By Watch::Aspect: whether it read that of an element.
  std::array<bool, 2> has_read{};
  bool found_rest = false;  ///< It asked whether the circuit was busy, and it was not.
};

/// A fast engine that keeps the moments at which its testbench looked.
class SampledEngine : public FastEngine {
 public:
  SampledEngine(const Netlist& netlist, const Delays& delays)
      : FastEngine(netlist, delays), netlist_(netlist), began_at_rest_(!FastEngine::is_busy()) {}

  Value value(NetId net) const final {
    note_reading(net, Watch::Aspect::kValue);
    return FastEngine::value(net);
  }

  ElementState state(NetId element) const final {
    note_reading(element, Watch::Aspect::kState);
    return FastEngine::state(element);
  }

  void note_sample() const final {
    latest_point().has_read.at(static_cast<std::size_t>(Watch::Aspect::kValue)) = true;
  }
  bool is_busy() const final {
    const bool is_busy = FastEngine::is_busy();
    (is_busy ? was_found_busy_ : latest_point().found_rest) = true;
    return is_busy;
  }

  const Netlist& netlist() const { return netlist_; }
  const std::vector<SamplePoint>& sample_points() const { return points_; }
  /// A circuit that is moving at time 0 has changes that follow from no input.
  bool began_at_rest() const { return began_at_rest_; }
  bool was_found_busy() const { return was_found_busy_; }

 private:
  SamplePoint& latest_point() const {
    if (points_.empty() || points_.back().time != now()) points_.push_back({now()});
    return points_.back();
  }

  void note_reading(NetId net, Watch::Aspect aspect) const {
    latest_point().has_read.at(static_cast<std::size_t>(aspect)) |= !netlist_[net].is_input();
  }

  const Netlist& netlist_;
  bool began_at_rest_;
  mutable std::vector<SamplePoint> points_;
  mutable bool was_found_busy_ = false;
};

}  // namespace frogsim
