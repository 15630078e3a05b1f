#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "src/run/framing.h"

namespace frogsim {

/// All that a run did in a window: every net and track, its cycles and rows, and what its elements
/// had stored after each cycle.
///
/// If that outgrows its room, the window shrinks: towards its start if the user chose one, or else
/// towards the first failure, or else towards the end of the run.
class Recording final : public TraceSink {
 public:
  struct TrackChange {
    Time time;
    TrackId track;
    Sample sample;
  };

  struct Cycle {
    std::size_t number;
    Time start;
    std::optional<Highlight> focus{};
    std::vector<Time> samples{};
    std::vector<Row> rows{};
    std::size_t bytes = 0;
  };

  /// An element that remembers. After the run's own tracks, each has two: its stored value, and its
  /// count.
  struct Store {
    NetId net;
    ElementState latest;
  };

  static constexpr std::size_t kUsualRoom = 96'000'000;

  /// Call before the first step. `room` is in bytes.
  Recording(Run& run, const Excerpt& excerpt, std::size_t room = kUsualRoom);

  void add_row(const Row& row);
  /// Call after the last step.
  void finish();
  /// Keeps that share of the window.
  void shrink(double share);

  const Framing& framing() const { return framing_; }
  const Window& window() const { return window_; }
  bool has_shrunk() const { return has_shrunk_; }
  /// The run's own, without those of the stores.
  const std::vector<Track>& tracks() const { return tracks_; }
  const std::vector<Store>& stores() const { return stores_; }
  /// Once the window's first instant is over.
  const PerNet<Value>& first_values() const { return first_values_; }
  const std::vector<Sample>& first_samples() const { return first_samples_; }
  /// After that instant, in time order.
  const std::deque<Change>& changes() const { return changes_; }
  const std::deque<TrackChange>& track_changes() const { return track_changes_; }
  /// Those that lie in the window, if only in part.
  const std::deque<Cycle>& cycles() const { return cycles_; }
  /// When the last of those ends.
  Time end_of_cycles() const { return end_of_cycles_; }

  void consume(std::span<const Change> changes) override;
  void set(TrackId track, Time time, const Sample& sample) override;
  void begin_cycle(std::size_t number, Time start) override;
  void mark_sample(Time time) override;
  void nominate(const Highlight& highlight) override;

 private:
  Cycle* open_cycle() {
    return end_of_cycles_ == kNever && !cycles_.empty() ? &cycles_.back() : nullptr;
  }
  void read_stores(Time time);
  void keep_within_room();
  Time anchor() const;
  void drop_outside_window();

  const Run& run_;
  Framing framing_;
  std::size_t room_;
  std::size_t bytes_ = 0;  ///< Of all but the nets' changes.
  Window window_;
  Time latest_{};
  Time end_of_cycles_ = kNever;
  bool has_shrunk_ = false;
  std::vector<Track> tracks_;
  std::vector<Store> stores_;
  PerNet<Value> first_values_;
  std::vector<Sample> first_samples_;
  std::deque<Change> changes_;
  std::deque<TrackChange> track_changes_;
  std::deque<Cycle> cycles_;
};

}  // namespace frogsim
