#include "src/analysis/resim/untimed_faults.h"

#include <algorithm>

#include "src/run/cycles/untimed_circuit.h"

namespace frogsim {
namespace {

using Site = StuckAt::Site;

/// A fault that has yet to show, and the flip-flops that it has left other than they should be.
struct Suspect {
  std::size_t position = 0;
  UntimedCircuit::Values state{};
};

class Observer {
 public:
  Observer(const Netlist& netlist, std::span<const Watch> watches)
      : netlist_(netlist),
        sound_(netlist),
        is_watched_(netlist.size()),
        feeds_flip_flop_(netlist.size()) {
    for (const Watch& watch : watches) {
      if (watch.aspect == Watch::Aspect::kValue) is_watched_[watch.net] = true;
      if (watch.aspect == Watch::Aspect::kState) watches_state_ = true;
    }
    for (const NetId net : netlist.flip_flops())
      feeds_flip_flop_[netlist[net].inputs.front()] = true;
  }

  void next_row(std::span<const Value> inputs) { sound_.next_row(inputs); }

  /// Takes a fault through the present row, and leaves in `state` what it carries into the next.
  ResimResult try_out(const StuckAt& fault, UntimedCircuit::Values& state) {
    const bool is_excited = sound_[fault.net] != fault.value;
    if (!is_excited && state.empty()) return ResimResult::kPasses;
    if (fault.site == Site::kOutput) return ResimResult::kWrongOutput;

    const UntimedCircuit::Values& disturbed = sound_.disturbed_by(fault, state);
    const bool is_at_d = fault.site == Site::kPin && netlist_[fault.reader].is_flip_flop();
    state.clear();
    if (is_at_d && is_excited) state.emplace_back(fault.reader, fault.value);
    for (const auto& [net, value] : disturbed) {
      if (is_watched_[net]) return ResimResult::kWrongOutput;
      if (!feeds_flip_flop_[net]) continue;
      for (const NetId reader : netlist_.wiring().readers[net]) {
        if (netlist_[reader].is_flip_flop() && (!is_at_d || reader != fault.reader))
          state.emplace_back(reader, value);
      }
    }
    return watches_state_ && !state.empty() ? ResimResult::kWrongState : ResimResult::kPasses;
  }

 private:
  const Netlist& netlist_;
  UntimedCircuit sound_;
  PerNet<bool> is_watched_, feeds_flip_flop_;
  bool watches_state_ = false;
};

}  // namespace

std::vector<ResimResult> rule_on_untimed(const Netlist& netlist, const Script& script,
                                         std::span<const Watch> watches,
                                         std::span<const StuckAt> faults, const Monitor& monitor) {
  std::vector<ResimResult> results(faults.size(), ResimResult::kPasses);
  std::vector<Suspect> suspects;
  suspects.reserve(faults.size());
  for (std::size_t i = 0; i < faults.size(); ++i) suspects.push_back({i});
  Observer observer{netlist, watches};
  for (std::size_t row = 0; row < script.rows.size() && !suspects.empty(); ++row) {
    if (monitor.should_stop()) {
      for (const Suspect& suspect : suspects) results[suspect.position] = ResimResult::kUnsure;
      break;
    }
    observer.next_row(script.inputs(row));
    for (Suspect& suspect : suspects)
      results[suspect.position] = observer.try_out(faults[suspect.position], suspect.state);
    std::erase_if(suspects, [&](const Suspect& suspect) {
      return results[suspect.position] != ResimResult::kPasses;
    });
  }
  return results;
}

}  // namespace frogsim
