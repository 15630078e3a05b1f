#pragma once

#include <set>

#include "src/run/cycles/cycle_timing.h"

namespace frogsim::frog {

inline constexpr EdgeGroup kAEdges{0}, kBEdges{1}, kNbhoodEdges{2}, kStrobeEdges{3};
/// REGION and the body: up before, and down after, every other edge.
inline constexpr EdgeGroup kContextEdges{4};

/// How far a change has to go in one of FROG's circuits.
struct Depth {
  std::size_t chain_length = 0;  ///< 0 if it has no T*-elements.
  std::size_t mis_levels = 0;    ///< How many MISs an answer may pass through.
};

/// The `cycle.` keys that mean something for a circuit with these pins.
std::vector<CycleKey> cycle_keys(const Pinout& pinout);

/// Places the edges of A, B, NBHOOD and the strobe.
class EdgePlanner final : public CyclePlanner {
 public:
  EdgePlanner(const Pinout& pinout, Depth depth, const Netlist& netlist, const DelayTable& delays,
              Settings& settings);

  std::vector<Limit> limits() const override;

  // The largest nominal delays.
  Time tau() const { return tau_; }
  Time mu() const { return mu_; }
  /// An edited netlist may have no DELAY under this key.
  bool has_delay(const std::string& key) const { return delay_keys_.contains(key); }
  bool has_strobe() const { return has_strobe_; }
  std::size_t chain_length() const { return depth_.chain_length; }

 private:
  Time time_to_settle() const override;
  Time time_to_answer() const;
  CycleTiming plan(const CycleSettings& given) const override;

  Depth depth_;
  bool has_strobe_;
  std::optional<std::size_t> script_visuals_;  ///< Its N, if it takes scripts of reads and writes.
  Time typical_gate_{};                        ///< The median, which a few odd ones do not move.
  Time tau_{}, mu_{};
  std::set<std::string> delay_keys_;
};

}  // namespace frogsim::frog
