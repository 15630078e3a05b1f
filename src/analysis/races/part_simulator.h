#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "src/analysis/races/response.h"
#include "src/analysis/races/schedule.h"
#include "src/run/sampled_engine.h"

namespace frogsim {

/// Simulates one part of a circuit on all the dies of a tolerance at once, a stretch of a run at a
/// time. It keeps what it has worked out, so like parts should share one.
class PartSimulator {
 public:
  /// Between stretches the part is at rest, and this is all there is to it.
  struct Rest {
    std::vector<Value> inputs;
    std::vector<ElementState> memories;
  };

  /// Times count from its first edge. It ends at the first edge of the next.
  struct Stretch {
    std::span<const Change> edges;
    std::span<const SamplePoint> samples;
    Time end{};
    bool checks_rest = false;  ///< As in Stimulus, and so the same for all stretches.
  };

  /// Dies on which a net shows the testbench, or is left in, something else than on the typical.
  struct Hazard {
    NetId net{};
    Condition when{};
  };

  /// The nets that may move, each with the latest time at which it does.
  using LastChanges = std::vector<std::pair<NetId, Time>>;

  struct Result {
    std::optional<NetId> restless{};  ///< It may still move at the end, so nothing else holds good.
    std::optional<NetId> tangled{};   ///< It has too many waveforms to follow. Likewise.
    std::vector<ElementState> memories{};
    std::vector<Hazard> hazards{};
    /// From the start and from each sample of values, up to the next. Times count from there.
    std::vector<std::pair<Time, const LastChanges*>> last_changes{};
  };

  /// `tolerance` and `watches` are by the nets of `part`.
  PartSimulator(Netlist part, Schedule schedule, const Tolerance& tolerance,
                std::span<const Watch> watches);

  Timeline& timeline() { return timeline_; }
  const Timeline& timeline() const { return timeline_; }
  /// By DelayId: the element, and whether that is its rise.
  const std::vector<std::pair<NetId, bool>>& unknowns() const { return unknowns_; }

  Rest at_power_up() const;

  /// The result lasts until the next call. With `is_last_try`, it has the hazards even if restless.
  const Result& run(const Rest& rest, const Stretch& stretch, bool is_last_try);
  void carry_on(Rest& rest, const Stretch& stretch, const Result& result) const;

 private:
  using Key = std::u32string;

  /// Stands for a waveform. 0 is any that does not move.
  using WaveId = char32_t;

  /// The dies on which the waveforms that are yet to be read are the same, each in its slot.
  struct World {
    Condition when{};
    std::u32string slots;
  };

  struct Branch {
    Response response;
    WaveId output{};
  };

  struct Element {
    SymbolicDelay delay;
    std::size_t place = 0;  ///< Among the inputs, or the memories.
    std::array<bool, 2> is_watched{};
  };

  class Sweep;

  std::vector<Range<Time>> list_unknowns(const Tolerance& tolerance);
  void assign_slots();
  WaveId id_of(const SymbolicWave& wave);

  Netlist part_;
  Schedule schedule_;
  PerNet<Element> elements_;
  std::vector<std::pair<NetId, bool>> unknowns_;
  Timeline timeline_;

  /// By step: where its waveform is kept, and the slots that nothing reads after it.
  std::vector<std::size_t> slot_of_;
  std::vector<std::vector<std::size_t>> freed_by_;
  std::size_t slot_count_ = 0;

  std::map<SymbolicWave, WaveId> wave_ids_;
  std::vector<const SymbolicWave*> waves_{nullptr};
  std::unordered_map<Key, std::optional<std::vector<Branch>>> branches_;
  std::unordered_map<Key, Result> results_;
  std::set<LastChanges> last_changes_;
  Key key_;
};

}  // namespace frogsim
