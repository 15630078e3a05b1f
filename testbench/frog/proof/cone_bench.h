#pragma once

#include <array>
#include <memory>

#include "src/run/cycles/cycle_timing.h"
#include "testbench/frog/proof/chain_cone.h"

namespace frogsim::frog {

/// The circuit that was given, as each part of its proof sees it.
struct Subject {
  const Blueprint& blueprint;
  const ProofContext& context;
  std::vector<NetId> pins;  ///< The nets of the blueprint's inputs.
  CycleTiming timing;
  Time time_to_rest;
  std::span<const ChainSite> sites;
  const Cuts& cuts;

  /// When the outputs are sampled, from the nominal rise.
  Time sample(bool has_taste) const {
    return timing.on +
           std::min({Time{}, timing[kAEdges].fall, has_taste ? timing[kBEdges].fall : Time{}});
  }
};

/// For each net, its last change before the sample, counted from the nominal rise.
class LastChanges {
 public:
  LastChanges(std::size_t nets, Time start) { times_.fill(PerNet<Time>(nets, start)); }

  PerNet<Time>& in(bool is_own_region, bool is_write) {
    return times_.at((is_own_region ? 0U : 2U) + (is_write ? 1U : 0U));
  }

 private:
  std::array<PerNet<Time>, 4> times_;
};

/// Runs one chain alone, with its own wiring and delays, under the whole circuit's edges and the
/// usual scoreboard. For any number of threads.
class ConeBench {
 public:
  ConeBench(const Subject& subject, const ChainCone& chain);

  const Netlist& netlist() const { return netlist_; }
  /// Brings `last_changes` up to date, if they are given.
  bool passes(const Scenes& scenes, LastChanges* last_changes = nullptr) const;

  /// For scenes that pass. Nothing if they do on every die, and then `last_changes` hold for all.
  std::optional<Doubt> doubt_over_tolerance(const Scenes& scenes, LastChanges& last_changes,
                                            bool wants_corner) const;

 private:
  class Play;

  Time sample_in(const Scene& scene) const;
  Script script_for(const Scenes& scenes) const;
  void present(reference::Chain& model, const Scene& scene) const;

  const Subject& subject_;
  const ChainSite& site_;
  std::size_t length_;
  Cone cone_;  ///< With every input of the circuit.
  Netlist netlist_;
  DelayTable delays_;
  NetFinder find_;
  Pinout pinout_;
  std::vector<bool> cut_is_in_use_line_;
};

}  // namespace frogsim::frog
