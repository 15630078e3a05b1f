#pragma once

#include <vector>

#include "modules/rat/traits.h"
#include "testbench/kit/parameters.h"

namespace frogsim::rat {

/// Every `rat.` setting.
struct Conditions {
  Traits traits;
  double density = 0.1;
  int ticks = 5000;
  int generations = 0;  ///< Of the genetic search. With none, the traits stand as they are.
  int population = 10;
  double mutation = 0.01;

  static Conditions read(kit::Parameters& parameters);

  /// A bit for each square. The start has no cheese.
  std::vector<bool> scatter_cheese(std::uint64_t seed) const;
};

}  // namespace frogsim::rat
