#pragma once

#include <vector>

#include "src/analysis/resim/wave_solver.h"
#include "src/run/sampled_engine.h"

namespace frogsim {

/// A sampled engine that keeps every waveform too.
class RecordingEngine final : public SampledEngine, private ChangeSink {
 public:
  RecordingEngine(const Netlist& netlist, const Delays& delays)
      : SampledEngine(netlist, delays), waves_(netlist.size()) {
    add_sink(*this);
  }

  bool is_replayable() const {
    // Waveforms can show that nothing was pending, but not that something was.
    return is_replayable_ && began_at_rest() && !was_found_busy() &&
           now() < WavePoint::kEndOfTime / 2 && change_count() <= kMostChanges;
  }
  const PerNet<std::vector<WavePoint>>& waves() const { return waves_; }

 private:
  /// Each thread then holds about 40 bytes for each.
  static constexpr std::uint64_t kMostChanges = 12'000'000;

  void consume(std::span<const Change> changes) override {
    if (!is_replayable()) return;
    for (const Change& change : changes) {
      std::vector<WavePoint>& wave = waves_[change.net];
      if (!wave.empty() && wave.back().time() == change.time) is_replayable_ = false;
      wave.emplace_back(change.time, change.value);
    }
  }

  PerNet<std::vector<WavePoint>> waves_;
  bool is_replayable_ = true;
};

}  // namespace frogsim
