#pragma once

#include <array>
#include <vector>

#include "src/analysis/wave_solver.h"
#include "src/run/fast_engine.h"
#include "testbench/common/testbench.h"

namespace frogsim {

/// A moment at which a testbench read from its engine.
struct Glance {
  Time time{};
  /// By Watch::Aspect: whether it read that of an element.
  std::array<bool, 2> has_read{};
  bool found_rest = false;  ///< It asked whether the circuit was busy, and it was not.
};

/// A fast engine that keeps every waveform, and the moments at which its testbench looked.
class RecordingEngine final : public Engine, private ChangeSink {
 public:
  RecordingEngine(const Netlist& netlist, const Delays& delays)
      : netlist_(netlist), engine_(netlist, delays), waves_(netlist.size()) {
    // A circuit that is moving at time 0 has changes that follow from no input.
    is_replayable_ = !engine_.is_busy();
    engine_.add_sink(*this);
  }

  Time now() const override { return engine_.now(); }
  void advance_to(Time time) override { engine_.advance_to(time); }
  void drive(NetId input, Value value) override { engine_.drive(input, value); }
  Value value(NetId net) const override { return glance(net, Watch::Aspect::kValue).value(net); }
  ElementState state(NetId element) const override {
    return glance(element, Watch::Aspect::kState).state(element);
  }
  bool is_busy() const override {
    const bool is_busy = engine_.is_busy();
    // Waveforms can show that nothing was pending, but not that something was.
    is_replayable_ = is_replayable_ && !is_busy;
    latest_glance().found_rest = true;
    return is_busy;
  }
  void add_sink(ChangeSink& sink) override { engine_.add_sink(sink); }
  std::uint64_t change_count() const override { return engine_.change_count(); }

  bool is_replayable() const {
    return is_replayable_ && now() < Point::kEndOfTime / 2 && change_count() <= kMostChanges;
  }
  const PerNet<std::vector<Point>>& waves() const { return waves_; }
  const std::vector<Glance>& glances() const { return glances_; }

 private:
  /// Each thread then holds about 40 bytes for each.
  static constexpr std::uint64_t kMostChanges = 12'000'000;

  Glance& latest_glance() const {
    if (glances_.empty() || glances_.back().time != now()) glances_.push_back({now()});
    return glances_.back();
  }

  const Engine& glance(NetId net, Watch::Aspect aspect) const {
    latest_glance().has_read.at(static_cast<std::size_t>(aspect)) |= !netlist_[net].is_input();
    return engine_;
  }

  void consume(std::span<const Change> changes) override {
    if (!is_replayable()) return;
    for (const Change& change : changes) {
      std::vector<Point>& wave = waves_[change.net];
      if (!wave.empty() && wave.back().time() == change.time) is_replayable_ = false;
      wave.emplace_back(change.time, change.value);
    }
  }

  const Netlist& netlist_;
  FastEngine engine_;
  PerNet<std::vector<Point>> waves_;
  mutable std::vector<Glance> glances_;
  mutable bool is_replayable_ = true;
};

}  // namespace frogsim
