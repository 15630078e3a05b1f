#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "src/experiments/recording_engine.h"
#include "src/netlist/graph.h"

namespace frogsim {

/// What a run's waveforms say of the verdict that its scoreboard would give.
enum class Ruling : std::uint8_t { kPasses, kUnsure, kWrongOutput, kWrongState };

/// What a testbench saw, of all that it watches, in a run that it passed.
///
/// Until it sees something else it drives the same inputs and expects the same answers. So another
/// run passes if it shows just the same, and fails if it differs where a difference is decisive.
class Sightings {
 public:
  Sightings(const Netlist& netlist, std::vector<Glance> glances, const std::vector<Watch>& watches,
            const WaveSolver& recording);

  /// With `until`, only a failure by then means anything.
  Ruling compare(const WaveSolver& run, Time until = kNever) const;
  /// Whether the circuit is sure to be at rest wherever the testbench asked that, as far as `nets`
  /// go.
  bool rests_when_asked(const WaveSolver& run, std::span<const NetId> nets, const Delays& delays,
                        Time longest) const;

  /// The inputs of every element that reads one of `nets`.
  std::vector<NetId> read_with(std::span<const NetId> nets) const;

  /// Moments that part off ever longer beginnings of the run, each far shorter than the whole.
  std::vector<Time> milestones() const;

 private:
  using GlanceId = std::uint32_t;

  /// From this glance on, the net or its element's state reads so.
  struct Sighting {
    GlanceId glance = 0;
    Value value;
    std::int32_t count = 0;

    bool reads_as(const Sighting& other) const {
      return value == other.value && count == other.count;
    }
    bool operator==(const Sighting&) const = default;
  };
  using Track = std::vector<Sighting>;

  GlanceId first_glance_from(Time time) const;
  void follow(Watch watch, const WaveSolver& run, Track& track) const;
  bool differ_when_read(Watch::Aspect aspect, const Track& ours, const Track& theirs,
                        GlanceId end) const;

  const Netlist& netlist_;
  std::vector<Glance> glances_;
  std::vector<Time> rests_;
  Adjacency readers_ = Adjacency::readers_in(netlist_);
  int shift_ = 0;
  std::vector<GlanceId> first_in_bucket_;  ///< Finds the glance after a time without a search.
  /// By aspect: how many of the glances before each one read it.
  std::array<std::vector<GlanceId>, 2> reads_before_;
  std::vector<std::pair<Watch, Track>> recorded_;
  PerNet<std::vector<std::size_t>> watchers_;
};

}  // namespace frogsim
