#include "testbench/frog/unrest.h"

#include <algorithm>

#include "modules/core/oscillation.h"
#include "src/netlist/graph.h"

namespace frogsim::frog {

void Unrest::consume(std::span<const Change> changes) {
  for (const Change& change : changes) changed_at_[change.net] = change.time;
  if (!changes.empty()) latest_ = changes.back().net;
}

Finding Unrest::finding(Time sample) const {
  const std::vector<NetId> loop = loop_behind(netlist_, latest_, changed_at_);
  // A latch that has come to rest may lie behind the last change too, but is not to blame.
  bool is_going_round = false;
  for (std::size_t i = 0; i < loop.size(); ++i)
    is_going_round |= changed_at_[loop[i]] + delays_[loop[(i + 1) % loop.size()]].time > sample;

  Finding finding{.kind = "not-settled",
                  .time = sample,
                  .element = netlist_.top(),
                  .what = "the cycle had not settled: nets were still changing at the sample.",
                  .advice = "lengthen cycle.on",
                  .net = latest_};
  if (!is_going_round) return finding;
  finding.element = netlist_[loop.front()].name;
  finding.what =
      "the cycle had not settled: at the sample a change was still going round the loop " +
      names_of(loop, [&](NetId net) { return netlist_[net].name; });
  finding.advice =
      "break the loop, or gate it so that it comes to rest; if it does, lengthen cycle.on";
  finding.net = loop.front();
  return finding;
}

}  // namespace frogsim::frog
