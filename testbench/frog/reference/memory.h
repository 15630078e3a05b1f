#pragma once

#include <span>
#include <string>
#include <vector>

#include "testbench/frog/reference/chain.h"
#include "testbench/frog/reference/judgement.h"

namespace frogsim::frog::reference {

struct Sizes {
  std::size_t visuals = 0;
  std::size_t chain_length = 0;
  Arithmetic arithmetic{};
  bool ages_every_plane = true;
};

using Chains = std::vector<Chain*>;

/// Every combination of so many visuals, level by level: "1", "2", "12".
std::vector<std::string> combinations(std::size_t visuals);

/// A chain for each combination of the visuals (section 3.1).
class Memory {
 public:
  Memory(const std::string& name, const Sizes& sizes);

  /// Gives the output of each level, valid until the next call.
  std::span<const Value> present(std::span<const Value> visuals, Value taste, bool nbhood);

  /// Marks the positions that a chain of level 1 has written.
  void mark_written(std::vector<char>& positions) const;
  void age(std::optional<std::span<const char>> in_use);
  void list_chains(Chains& list);

 private:
  struct Combination {
    std::string members;  ///< "13" for visuals 1 and 3.
    Chain chain;
  };

  std::vector<Combination> combinations_;
  std::vector<Value> levels_;
};

/// The nonvisual inputs. All 0 in a read.
struct Tastes {
  Value good, bad, pain;
};

/// One region's three memories and their MIU.
class Plane {
 public:
  Plane(const std::string& name, const Sizes& sizes);

  Judgement present(std::span<const Value> visuals, const Tastes& tastes, bool nbhood);
  std::array<Memory*, 3> memories() { return {&good_, &bad_, &pain_}; }
  void list_chains(Chains& list);

 private:
  Memory good_, bad_, pain_;
};

/// A plane per region (section 3.2). Regions count from 0.
class Filter {
 public:
  Filter(const std::string& name, const Sizes& sizes, std::size_t regions);

  /// Asks the region's plane, and all the others if it cannot decide. Then `level` is 0.
  Judgement read(std::size_t region, std::span<const Value> visuals, bool nbhood = false);
  Judgement write(std::size_t region, std::span<const Value> visuals, const Tastes& tastes,
                  bool nbhood);
  /// After a read of `region`.
  void age(std::size_t region);
  void list_chains(Chains& list);

 private:
  Sizes sizes_;
  std::vector<Plane> planes_;
};

/// Every chain of a Memory, Plane or Filter.
Chains chains_of(auto& model) {
  Chains chains;
  model.list_chains(chains);
  return chains;
}

}  // namespace frogsim::frog::reference
