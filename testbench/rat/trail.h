#pragma once

#include <string>
#include <vector>

#include "src/plot/series.h"
#include "testbench/rat/evolution.h"
#include "testbench/rat/reference.h"

namespace frogsim::rat {

/// Where a rat went and what it ate, for a plot. Of a very long life it keeps the first part.
class Trail {
 public:
  Trail(const Traits& traits, std::vector<bool> cheese);

  void add(int tick, const State& state);
  /// The path and the energy, and the search if there was one.
  std::string svg(const std::vector<Generation>& history) const;

 private:
  Chart::Point centre_of(Square square) const;
  void draw_cheese(Chart& chart) const;
  void draw_path(Chart& chart) const;

  int size_;
  std::vector<bool> cheese_;  ///< As it lay at first.
  std::vector<Square> path_{Square{}};
  std::vector<Chart::Point> energy_;
  int ticks_ = 0;
};

}  // namespace frogsim::rat
