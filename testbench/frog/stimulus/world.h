#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/config/settings.h"
#include "src/support/text_file.h"
#include "testbench/frog/reference/memory.h"

namespace frogsim::frog {

inline constexpr std::size_t kMostRegions = 256;

struct Stimulus {
  std::string name;
  std::vector<Value> visuals;
  reference::Tastes tastes;
  std::vector<Value> probability;  ///< Of appearing in each region.
};

/// What FROG meets, and how often (thesis chapter 4).
struct World {
  std::vector<Stimulus> stimuli;
  std::size_t trials = 0;
  std::optional<std::uint64_t> seed;  ///< None selects the thesis's own generator.

  std::size_t visual_count() const { return stimuli.front().visuals.size(); }
  std::size_t region_count() const { return stimuli.front().probability.size(); }

  /// Drops or repeats visuals, and merges or adds regions.
  void fit(std::size_t visuals, std::size_t regions);

  /// Reads a TOML world. Settings in the file go underneath `settings`, which override them.
  static World read(const TextFile& file, Settings& settings);
};

}  // namespace frogsim::frog
