#pragma once

#include <vector>

#include "src/results/table.h"
#include "testbench/frog/stimulus/body.h"
#include "testbench/frog/stimulus/encounters.h"

namespace frogsim::frog {

/// What FROG met, and what it has made of it.
class LearningSummary {
 public:
  explicit LearningSummary(const World& world);

  void record(Encounter encounter, Decision decision);

  /// A row per stimulus and region in which it can appear, with what a read would now answer.
  /// `memory` is the reference, whose state the scoreboard keeps equal to the circuit's. Asking a
  /// copy of it, and not the circuit, leaves the waveform and the decay numbers alone.
  Table table(reference::Filter memory) const;

 private:
  struct Counts {
    std::size_t seen = 0, tried = 0;
  };

  const World& world_;
  std::vector<std::vector<Counts>> counts_;
};

}  // namespace frogsim::frog
