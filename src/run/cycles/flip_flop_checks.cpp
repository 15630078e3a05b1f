#include "src/run/cycles/flip_flop_checks.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frogsim {

FlipFlopChecks::FlipFlopChecks(const BenchContext& context,
                               std::shared_ptr<UntimedCircuit> reference)
    : context_(context), reference_(std::move(reference)) {
  if (!reference_) return;
  for (const NetId net : context.netlist.flip_flops())
    checked_.push_back({net, context.netlist[net].inputs.front()});
}

bool FlipFlopChecks::sample(const CycleTimes& /*times*/) {
  misses_.clear();
  for (const Checked& each : checked_) {
    const Value taken = context_.engine.state(each.flip_flop).waiting();
    const Value expected = (*reference_)[each.d];
    if (taken == expected) continue;
    misses_.push_back({each, taken, expected, context_.engine.value(each.d) == expected});
    // The reference goes on from what was taken, or every later cycle would be blamed too.
    reference_->correct(each.flip_flop, taken);
  }
  return misses_.empty();
}

bool FlipFlopChecks::close(const ClosedCycle& cycle, bool was_busy_at_sample) {
  for (const Miss& miss : misses_) {
    if (!report(miss, cycle, was_busy_at_sample)) continue;
    for (TraceSink* sink : cycle.sinks)
      sink->nominate({miss.where.d, cycle.step, Highlight::kFault});
    break;
  }
  return false;  // What it took has yet to reach an output, so a wrong one is news too.
}

bool FlipFlopChecks::report(const Miss& miss, const ClosedCycle& cycle, bool was_busy_at_sample) {
  const Netlist& netlist = context_.netlist;
  const std::string mismatch =
      fmt::format("it took {} from {}, not {}, at the clock {} into the cycle",
                  to_string(miss.taken), local_name(netlist, netlist[miss.where.d].name),
                  to_string(miss.expected), to_string(cycle.times.sample - cycle.times.rise));
  return context_.findings.fail(
      {.kind = was_busy_at_sample ? "not-settled" : "wrong-state",
       .time = cycle.times.sample,
       .element = netlist[miss.where.flip_flop].name,
       .what = was_busy_at_sample ? "the cycle had not settled: " + mismatch + '.'
                                  : mismatch + ", and the circuit had settled.",
       .advice = was_busy_at_sample
                     ? "lengthen the clock period, cycle.on; paths gives the shortest that is safe"
                     : "run explain",
       .during = cycle.during,
       .net = miss.where.d,
       .is_late = was_busy_at_sample && !miss.came_with_clock});
}

std::vector<Watch> FlipFlopChecks::watches() const {
  std::vector<Watch> watches;
  watches.reserve(checked_.size());
  for (const Checked& each : checked_)
    watches.push_back({each.flip_flop, Watch::Aspect::kState, /*is_decisive=*/true});
  return watches;
}

Table FlipFlopChecks::dump() const {
  Table table{"dump", "Flip-flops", {{"flip_flop", Column::Type::kText}, {"holds"}}, {}};
  for (const NetId net : context_.netlist.flip_flops())
    table.rows.push_back({context_.netlist[net].name, context_.engine.state(net).stored});
  return table;
}

void FlipFlopChecks::extend_view(std::vector<TraceGroup>& groups,
                                 std::optional<NetId> /*focus*/) const {
  constexpr std::size_t kMostShown = 40;
  const Netlist& netlist = context_.netlist;
  TraceGroup group{"flip-flops", {}};
  const auto show = [&](NetId net) {
    group.traces.push_back({net, std::string{local_name(netlist, netlist[net].name)}});
  };
  show(netlist.clock().value());
  const std::span flip_flops{netlist.flip_flops()};
  std::ranges::for_each(flip_flops.first(std::min(flip_flops.size(), kMostShown)), show);
  groups.push_back(std::move(group));
}

}  // namespace frogsim
