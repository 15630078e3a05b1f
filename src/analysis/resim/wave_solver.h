#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "src/netlist/graph.h"

namespace frogsim {

/// A time and a value in one word, so that a waveform is compact and sorts by time.
class WavePoint {
 public:
  /// Times must stay below this, and values fit in the 24 bits left.
  static constexpr Time kEndOfTime{(std::int64_t{1} << 40) - 1};

  WavePoint() = default;
  WavePoint(Time time, Value value)
      : bits_(static_cast<std::uint64_t>(time.count()) << kValueBits |
              static_cast<std::uint64_t>(value.steps())) {}

  Time time() const { return Time{static_cast<Time::rep>(bits_ >> kValueBits)}; }
  Value value() const {
    return Value::from_steps(static_cast<std::int64_t>(bits_ & ((1U << kValueBits) - 1)));
  }
  bool operator==(const WavePoint&) const = default;

 private:
  static constexpr unsigned kValueBits = 24;
  std::uint64_t bits_ = 0;
};

using Wave = std::span<const WavePoint>;

/// Replays a recorded run's inputs under other delays, or with a net or a pin stuck, and gives
/// every net's waveform. It takes one element through the whole run at a time, so it needs no event
/// queue and works from the cache, and is several times as fast as an engine.
///
/// An element is worked out again whenever an input's waveform changes, until none does. With every
/// delay above zero only one set of waveforms is consistent, so that is what an engine would give.
/// Copies share nothing that changes: give one to each thread.
class WaveSolver {
 public:
  /// `recorded` holds each net's changes in a run under `delays` that ended at `end`.
  WaveSolver(const Netlist& netlist, Delays delays, const PerNet<std::vector<WavePoint>>& recorded,
             Time end);

  /// Each gives false if it cannot tell: some delay is zero, or a loop does not converge soon.
  bool solve(const Delays& delays);
  /// Waveforms then hold good only up to `until`. A stuck output is not for this.
  bool solve(const StuckAt& fault, Time until = kNever);

  Wave wave(NetId net) const { return wave_at(places_[net]); }
  /// What one pin of an element sees.
  Wave wave_on(NetId element, std::size_t pin) const;
  /// The nets whose waveforms may differ from the recording, on any of their branches.
  std::span<const NetId> touched() const { return touched_; }
  std::uint64_t change_count() const;
  const Delays& recorded_delays() const;

 private:
  /// Where a waveform lies in the store. Its value at rest stands just before, and a point at the
  /// end of time just after.
  struct Place {
    std::uint32_t first = 0, size = 0;
  };

  struct Plan;

  Wave wave_at(Place place) const { return {store_.data() + place.first, place.size}; }
  void restore(Time until);
  void mark(NetId net);
  bool settle(const Delays& delays);
  bool make_room(std::size_t points);
  bool is_shut(NetId net) const;
  WavePoint* begin_wave(NetId net);
  Place keep(Wave fresh);
  void end_wave(NetId net, WavePoint* end);

  std::shared_ptr<const Plan> plan_;
  std::vector<WavePoint> store_;
  std::size_t used_ = 0;
  PerNet<Place> places_;
  std::vector<NetId> touched_;
  std::vector<std::uint64_t> marked_;  ///< A bit for each rank in the order.
  std::size_t first_marked_word_ = 0;
  std::optional<NetId> stuck_, stuck_reader_;
  std::size_t stuck_pin_ = 0;
  Place on_stuck_pin_;
  Time until_{};
};

}  // namespace frogsim
