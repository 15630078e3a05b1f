#include "testbench/frog/stimulus/edge_planner.h"

#include <algorithm>

#include "src/support/quantities.h"
#include "testbench/frog/stimulus/datasheet.h"
#include "testbench/frog/stimulus/script_format.h"

namespace frogsim::frog {
namespace {

// Positions among the keys.
enum Key : std::uint8_t {
  kOn,
  kOff,
  kARise,
  kBRise,
  kNbhoodRise,
  kAFall,
  kBFall,
  kNbhoodFall,
  kStrobe
};

// Depths in gates, each a little over the longest path. They only size the defaults: the limits
// themselves are found by simulation.
constexpr int kWriteDepth = 20;
constexpr int kReadDepth = 12;
constexpr int kMisDepth = 11;
constexpr int kDecisionDepth = 12;
constexpr int kGuardDepth = 20;
/// If A outlasts B, block 5 stores a copy; if B outlasts A by far, the next element takes the
/// taste. This is midway between the two.
constexpr int kBFallDepth = 4;

bool has_edges(const Pinout& pinout, EdgeGroup group) {
  return std::ranges::count(pinout.inputs, group, &Pin::edges) > 0;
}

}  // namespace

std::vector<CycleKey> cycle_keys(const Pinout& pinout) {
  std::vector<CycleKey> keys = plain_cycle_keys();
  if (!has_edges(pinout, kBEdges)) return keys;
  for (const char* name : {"cycle.a_rise", "cycle.b_rise", "cycle.nbhood_rise", "cycle.a_fall",
                           "cycle.b_fall", "cycle.nbhood_fall"})
    keys.push_back({name, parse_offset});
  if (has_edges(pinout, kStrobeEdges)) keys.push_back({"cycle.strobe", parse_duration});
  return keys;
}

EdgePlanner::EdgePlanner(const Pinout& pinout, Depth depth, const Netlist& netlist,
                         const DelayTable& delays, Settings& settings)
    : CyclePlanner(netlist, delays, settings, cycle_keys(pinout)),
      depth_(depth),
      has_strobe_(has_edges(pinout, kStrobeEdges)) {
  if (!pinout.ops.empty()) script_visuals_ = count_of_visuals(pinout);
  std::vector<Time> gates;
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    if (net.rule.kind == Kind::kDelay) {
      Time& slowest = net.delay_key == "mu" ? mu_ : tau_;
      slowest = std::max(slowest, delays.nominal[id].longest());
      delay_keys_.insert(net.delay_key);
    } else if (!net.is_input()) {
      gates.push_back(delays.nominal[id].longest());
    }
  }
  if (gates.empty() || depth.chain_length == 0) return;
  const auto middle = gates.begin() + std::ssize(gates) / 2;
  std::ranges::nth_element(gates, middle);
  typical_gate_ = *middle;
}

std::vector<Limit> EdgePlanner::limits() const { return datasheet_limits(*this, script_visuals_); }

Time EdgePlanner::time_to_answer() const {
  return (kReadDepth + kMisDepth * static_cast<int>(depth_.mis_levels)) * slowest_gate();
}

Time EdgePlanner::time_to_settle() const {
  if (depth_.chain_length == 0 && depth_.mis_levels == 0) return CyclePlanner::time_to_settle();
  const Time ripple = static_cast<int>(depth_.chain_length) * (mu_ + slowest_gate());
  return tau_ + kWriteDepth * slowest_gate() + std::max(ripple, time_to_answer());
}

CycleTiming EdgePlanner::plan(const CycleSettings& given) const {
  const Time zero{};
  const Time b_fall = std::min(kBFallDepth * typical_gate_, given[kOff].value_or(kNever) / 2);
  CycleTiming timing;
  timing[kAEdges] = {given[kARise].value_or(zero), given[kAFall].value_or(zero)};
  timing[kBEdges] = {given[kBRise].value_or(zero), given[kBFall].value_or(b_fall)};
  timing[kNbhoodEdges] = {given[kNbhoodRise].value_or(zero), given[kNbhoodFall].value_or(zero)};
  if (!has_strobe_) {
    set_lengths(timing, given, time_to_settle());
    return timing;
  }

  // A read drives A alone, so A alone bounds the strobe.
  const Time read_ends = std::min(zero, timing[kAEdges].fall);
  const Time last_rise = std::ranges::max(timing.by_group, {}, &CycleTiming::Edges::rise).rise;
  const Time strobe = given[kStrobe].value_or(std::min(
      last_rise + with_margin(time_to_answer()), (given[kOn].value_or(kNever) + read_ends) / 2));
  set_lengths(
      timing, given,
      std::max(time_to_settle(), strobe / 2 + time_to_answer() + kDecisionDepth * slowest_gate()));
  const Time guard =
      std::min(kGuardDepth * slowest_gate(), (timing.off - timing.tail() - timing.lead()) / 3);
  timing[kContextEdges] = {-timing.lead() - guard, timing.tail() + guard};
  timing[kStrobeEdges] = {strobe, read_ends};
  if (strobe >= timing.on + read_ends) {
    throw Contradiction(
        "cycle.strobe is {}, but a read ends at {}; make the strobe earlier, or cycle.on longer",
        to_string(strobe), to_string(timing.on + read_ends));
  }
  return timing;
}

}  // namespace frogsim::frog
