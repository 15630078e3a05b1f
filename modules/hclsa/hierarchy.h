#pragma once

#include <memory>
#include <vector>

#include "modules/hclsa/judges.h"
#include "modules/hclsa/level.h"
#include "modules/hclsa/links.h"

namespace frogsim::hclsa {

/// A chain of levels, in place of the source's recursion. `levelN` is at height N; `linkN` calls it
/// and `judgeN` gives its error. There is no clock: every part waits for the one before it.
class Hierarchy : public sc_core::sc_module {
 public:
  Hierarchy(const sc_core::sc_module_name& name, const Traits& traits, std::uint64_t seed);

  const Level& root() const { return *levels_.back(); }
  // These two are totals over all heights.
  std::int64_t trials() const;
  std::size_t rows() const;

 private:
  void add_link(int height, const Traits& traits, kit::Random stream);
  void add_distance_unit(int height, Caller& caller, Time delay);
  void add_route_checker(int height, Time delay);
  Level& level_at(int height) { return *levels_.at(static_cast<std::size_t>(height)); }

  Environment environment_;
  Mover mover_;
  std::vector<std::unique_ptr<Level>> levels_;
  std::vector<std::unique_ptr<Link>> links_;
  std::vector<std::unique_ptr<Judge>> judges_;
};

}  // namespace frogsim::hclsa
