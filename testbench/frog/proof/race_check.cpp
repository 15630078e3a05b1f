#include "testbench/frog/proof/race_check.h"

#include <fmt/format.h>

#include <atomic>

#include "src/support/text.h"
#include "src/support/workers.h"
#include "testbench/frog/proof/tours.h"

namespace frogsim::frog {

Check check_races(const Subject& subject, std::span<LikeChains> groups) {
  const bool wants_corner = subject.context.goal != ProofContext::Goal::kTimingVerdict;
  std::vector<std::optional<Doubt>> doubts(groups.size());
  std::atomic<std::size_t> cycles = 0;
  Monitor& monitor = subject.context.monitor;
  monitor.begin(groups.size(), "chain");
  const auto has_doubt = [&](std::size_t i) {
    LikeChains& group = groups[i];
    // A group that has failed already has its own doubt.
    if (!group.last_changes) return false;
    const ChainCone& chain = group.chains[0];
    const ConeBench bench{subject, chain};
    for (const Scenes& scenes : tours_of(chain.site(), subject.blueprint)) {
      cycles += scenes.size();
      doubts[i] = bench.doubt_over_tolerance(scenes, *group.last_changes, wants_corner);
      if (!doubts[i]) continue;
      doubts[i]->lead = script_of(scenes, subject.blueprint).text();
      doubts[i]->elements = chain.cone().elements();
      group.last_changes.reset();
      return true;
    }
    monitor.advance();
    return false;
  };
  Check check{.name = "races",
              .strength = Check::Strength::kTried,
              .subject = {},
              .claim = "no delays within the tolerance change any kind of cycle, at any position"};
  if (const auto first = find_first(groups.size(), monitor, has_doubt)) {
    check.doubts.push_back(std::move(*doubts[*first]));
  } else {
    check.cases = "all delays; " + counted(cycles.load(), "cycle");
  }
  return check;
}

}  // namespace frogsim::frog
