#pragma once

#include <array>
#include <vector>

#include "src/analysis/resim/wave_solver.h"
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

/// A fast engine that keeps every waveform, and the moments at which its testbench looked.
class RecordingEngine final : public FastEngine, private ChangeSink {
 public:
  RecordingEngine(const Netlist& netlist, const Delays& delays)
      : FastEngine(netlist, delays), netlist_(netlist), waves_(netlist.size()) {
    // A circuit that is moving at time 0 has changes that follow from no input.
    is_replayable_ = !FastEngine::is_busy();
    add_sink(*this);
  }

  Value value(NetId net) const override {
    note_reading(net, Watch::Aspect::kValue);
    return FastEngine::value(net);
  }

  ElementState state(NetId element) const override {
    note_reading(element, Watch::Aspect::kState);
    return FastEngine::state(element);
  }

  bool is_busy() const override {
    const bool is_busy = FastEngine::is_busy();
    // Waveforms can show that nothing was pending, but not that something was.
    is_replayable_ = is_replayable_ && !is_busy;
    latest_point().found_rest = true;
    return is_busy;
  }

  bool is_replayable() const {
    return is_replayable_ && now() < WavePoint::kEndOfTime / 2 && change_count() <= kMostChanges;
  }
  const PerNet<std::vector<WavePoint>>& waves() const { return waves_; }
  const std::vector<SamplePoint>& sample_points() const { return points_; }

 private:
  /// Each thread then holds about 40 bytes for each.
  static constexpr std::uint64_t kMostChanges = 12'000'000;

  SamplePoint& latest_point() const {
    if (points_.empty() || points_.back().time != now()) points_.push_back({now()});
    return points_.back();
  }

  void note_reading(NetId net, Watch::Aspect aspect) const {
    latest_point().has_read.at(static_cast<std::size_t>(aspect)) |= !netlist_[net].is_input();
  }

  void consume(std::span<const Change> changes) override {
    if (!is_replayable()) return;
    for (const Change& change : changes) {
      std::vector<WavePoint>& wave = waves_[change.net];
      if (!wave.empty() && wave.back().time() == change.time) is_replayable_ = false;
      wave.emplace_back(change.time, change.value);
    }
  }

  const Netlist& netlist_;
  PerNet<std::vector<WavePoint>> waves_;
  mutable std::vector<SamplePoint> points_;
  mutable bool is_replayable_ = true;
};

}  // namespace frogsim
