#include "src/run/cycles/cycle_timing.h"

#include <algorithm>

#include "src/netlist/graph.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

Time parse_lead_in(std::string_view text) {
  const Time time = parse_duration(text);
  if (time == Time::zero()) throw UserError("a run must open at rest; give at least 1ps");
  return time;
}

}  // namespace

std::vector<CycleKey> plain_cycle_keys() {
  return {{"cycle.on", parse_duration}, {"cycle.off", parse_duration}};
}

Time CycleTiming::lead() const { return -std::ranges::min(by_group, {}, &Edges::rise).rise; }

Time CycleTiming::tail() const { return std::ranges::max(by_group, {}, &Edges::fall).fall; }

CyclePlanner::CyclePlanner(const Netlist& netlist, const DelayTable& delays, Settings& settings,
                           const std::vector<CycleKey>& keys)
    : netlist_(netlist),
      nominal_(delays.nominal),
      lead_in_(settings.get("cycle.lead_in", parse_lead_in)) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    run_.at(i) = settings.get(keys[i].name, keys[i].parse);
    origin_ = settings.origin_of(keys[i].name).value_or(origin_);
  }
  for (const NetId net : netlist.ids()) {
    if (netlist[net].rule.kind != Kind::kDelay) gate_ = std::max(gate_, nominal_[net].longest());
  }
}

Time CyclePlanner::with_margin(Time needed) {
  Time unit = kPicosecond;
  while (2 * needed > 100 * unit) unit *= 10;
  return (2 * needed + unit - kPicosecond) / unit * unit;
}

Time CyclePlanner::lead_in() const {
  constexpr int kGateDelays = 20;
  return lead_in_.value_or(kGateDelays * gate_);
}

Time CyclePlanner::time_to_settle() const {
  if (!crossing_) crossing_ = std::max(gate_, longest_crossing(netlist_, nominal_));
  return *crossing_;
}

CycleTiming CyclePlanner::timing(CycleSettings row) const {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (!row[i]) row[i] = run_[i];
  }
  return plan(row);
}

CycleTiming CyclePlanner::common_timing() const {
  return located([this] { return origin_; }, [this] { return plan(run_); });
}

CycleTiming CyclePlanner::plan(const CycleSettings& given) const {
  CycleTiming timing;
  set_lengths(timing, given, time_to_settle());
  return timing;
}

void CyclePlanner::set_lengths(CycleTiming& timing, const CycleSettings& given,
                               Time time_to_sample) const {
  const Time skew_within = std::ranges::max(timing.by_group, {}, &CycleTiming::Edges::rise).rise -
                           std::ranges::min(timing.by_group, {}, &CycleTiming::Edges::fall).fall;
  timing.on = given[0].value_or(with_margin(time_to_sample + skew_within / 2));
  timing.off =
      given[1].value_or(with_margin(time_to_settle() + (timing.tail() + timing.lead()) / 2));
  if (timing.on <= skew_within) {
    throw Contradiction(
        "cycle.on is {}, so an input would fall before all have risen; make it longer than {}",
        to_string(timing.on), to_string(skew_within));
  }
  require_idle_between(timing, timing);
}

std::vector<Limit> CyclePlanner::limits() const {
  const CycleTiming timing = common_timing();
  const Time rest = std::min(time_to_rest(), kLongestSetting);
  const std::string ample = to_string(std::min(4 * time_to_rest(), kLongestSetting));
  const std::vector<std::string> others{"cycle.on=" + ample, "cycle.off=" + ample};
  return {{.name = "shortest cycle: on",
           .key = "cycle.on",
           .current = timing.on,
           .generous = rest,
           .settings = others,
           .completes_key = true},
          {.name = "shortest cycle: off",
           .key = "cycle.off",
           .current = timing.off,
           .generous = rest,
           .settings = others,
           .completes_key = true,
           .continues_previous = true}};
}

// A flip-flop goes on to look at a D that has changed, although nothing comes of it.
Time ClockPlanner::time_to_settle() const {
  return CyclePlanner::time_to_settle() + slowest_gate();
}

CycleTiming ClockPlanner::plan(const CycleSettings& given) const {
  const CycleTiming timing{given[0].value_or(time_to_rest()), given[1].value_or(Time{})};
  if (timing.on < kShortestPeriod) {
    throw Contradiction(
        "cycle.on is {}, which leaves the clock no time to fall and rise; make it at least {}",
        to_string(timing.on), to_string(kShortestPeriod));
  }
  return timing;
}

std::vector<Limit> ClockPlanner::limits() const {
  return {{.name = common_timing().off == Time::zero() ? "shortest clock period"
                                                       : "shortest clock period, less cycle.off",
           .key = "cycle.on",
           .current = common_timing().on,
           .generous = std::min(time_to_rest(), kLongestSetting),

           .completes_key = true}};
}

void require_idle_between(const CycleTiming& cycle, const CycleTiming& next) {
  const Time needed = cycle.tail() + next.lead();
  if (cycle.off > needed) return;
  throw Contradiction(
      "cycle.off is {}, so the next cycle would begin before the inputs are back at 0; "
      "make it longer than {}",
      to_string(cycle.off), to_string(needed));
}

}  // namespace frogsim
