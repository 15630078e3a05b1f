#include "src/run/cycles/settle_monitor.h"

#include <fmt/format.h>

#include "modules/core/oscillation.h"
#include "src/netlist/graph.h"

namespace frogsim {

void SettleMonitor::consume(std::span<const Change> changes) {
  for (const Change& change : changes) changed_at_[change.net] = change.time;
  if (!changes.empty()) latest_ = changes.back().net;
}

std::vector<NetId> SettleMonitor::live_loop(Time now) const {
  // A latch that has come to rest may lie behind the last change too, but is not to blame.
  const auto is_going_round = [&](const std::vector<NetId>& nets) {
    for (std::size_t i = 0; i < nets.size(); ++i) {
      if (changed_at_[nets[i]] + delays_[nets[(i + 1) % nets.size()]].longest() > now) return true;
    }
    return false;
  };
  return loop_behind(netlist_, latest_, changed_at_, is_going_round);
}

Finding SettleMonitor::finding(Time now, std::string_view moment, std::string_view key) const {
  const std::vector<NetId> loop = live_loop(now);
  Finding finding{
      .kind = "not-settled",
      .time = now,
      .element = netlist_.top(),
      .what = fmt::format("the cycle had not settled: nets were still changing at {}.", moment),
      .advice = fmt::format("lengthen {}", key),
      .net = latest_};
  if (loop.empty()) return finding;
  finding.element = netlist_[loop.front()].name;
  finding.what =
      fmt::format("the cycle had not settled: at {} a change was still going round the loop {}",
                  moment, names_of(loop, [&](NetId net) { return netlist_[net].name; }));
  finding.advice =
      "break the loop, or gate it so that it comes to rest; if it does, " + finding.advice;
  finding.net = loop.front();
  return finding;
}

}  // namespace frogsim
