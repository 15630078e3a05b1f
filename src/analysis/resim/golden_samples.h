#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "src/analysis/resim/recording_engine.h"
#include "src/netlist/graph.h"

namespace frogsim {

/// What a run's waveforms say of the verdict that its scoreboard would give.
enum class ResimResult : std::uint8_t { kPasses, kUnsure, kWrongOutput, kWrongState };

/// What a testbench saw, of all that it watches, in a run that it passed.
///
/// Until it sees something else it drives the same inputs and expects the same answers. So another
/// run passes if it shows just the same, and fails if it differs where a difference is decisive.
class GoldenSamples {
 public:
  GoldenSamples(const Netlist& netlist, std::vector<SamplePoint> sample_points,
                const std::vector<Watch>& watches, const WaveSolver& recording);

  /// With `until`, only a failure by then means anything.
  ResimResult compare(const WaveSolver& run, Time until = kNever) const;
  /// Whether the circuit is sure to be at rest wherever the testbench asked that, as far as `nets`
  /// go.
  bool rests_when_asked(const WaveSolver& run, std::span<const NetId> nets, const Delays& delays,
                        Time longest) const;

  /// Whether the testbench first asked that before `time`.
  bool asks_for_rest_before(Time time) const { return !rests_.empty() && rests_.front() < time; }

  /// The inputs of every element that reads one of `nets`.
  std::vector<NetId> read_with(std::span<const NetId> nets) const;

  /// Moments that part off ever longer beginnings of the run, each far shorter than the whole.
  std::vector<Time> milestones() const;

 private:
  using SamplePointId = std::uint32_t;

  /// From this sample point on, the net or its element's state reads so.
  struct Reading {
    SamplePointId sample_point = 0;
    Value value;
    std::int32_t count = 0;

    bool reads_as(const Reading& other) const {
      return value == other.value && count == other.count;
    }
    bool operator==(const Reading&) const = default;
  };
  using Track = std::vector<Reading>;

  SamplePointId first_point_from(Time time) const;
  void follow(Watch watch, const WaveSolver& run, Track& track) const;
  bool differ_when_read(Watch::Aspect aspect, const Track& ours, const Track& theirs,
                        SamplePointId end) const;

  const Netlist& netlist_;
  std::vector<SamplePoint> points_;
  std::vector<Time> rests_;
  const Adjacency& readers_ = netlist_.wiring().readers;
  int shift_ = 0;
  std::vector<SamplePointId>
      first_in_bucket_;  ///< Finds the sample point after a time without a search.
  /// By aspect: how many of the sample points before each one read it.
  std::array<std::vector<SamplePointId>, 2> reads_before_;
  std::vector<std::pair<Watch, Track>> recorded_;
  PerNet<std::vector<std::size_t>> watchers_;
};

}  // namespace frogsim
