#include "testbench/frog/unrest.h"

#include "modules/core/oscillation.h"
#include "src/netlist/graph.h"

namespace frogsim::frog {

void Unrest::consume(std::span<const Change> changes) {
  for (const Change& change : changes) changed_at_[change.net] = change.time;
  if (!changes.empty()) latest_ = changes.back().net;
}

Finding Unrest::finding(Time sample) const {
  // A latch that has come to rest may lie behind the last change too, but is not to blame.
  const auto is_going_round = [&](const std::vector<NetId>& nets) {
    for (std::size_t i = 0; i < nets.size(); ++i) {
      if (changed_at_[nets[i]] + delays_[nets[(i + 1) % nets.size()]].time > sample) return true;
    }
    return false;
  };
  const std::vector<NetId> loop = loop_behind(netlist_, latest_, changed_at_, is_going_round);

  Finding finding{.kind = "not-settled",
                  .time = sample,
                  .element = netlist_.top(),
                  .what = "the cycle had not settled: nets were still changing at the sample.",
                  .advice = "lengthen cycle.on",
                  .net = latest_};
  if (loop.empty()) return finding;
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
