#include "testbench/frog/cycle_timing.h"

#include <algorithm>

#include "src/formats/quantities.h"
#include "src/netlist/graph.h"

namespace frogsim::frog {
namespace {

constexpr std::array<CycleKey, 9> kKeys{{
    {"cycle.on", &CycleSettings::on, parse_duration, {}},
    {"cycle.off", &CycleSettings::off, parse_duration, {}},
    {"cycle.strobe", &CycleSettings::strobe, parse_duration, Role::kStrobe},
    {"cycle.a_rise", &CycleSettings::a_rise, parse_offset, Role::kB},
    {"cycle.b_rise", &CycleSettings::b_rise, parse_offset, Role::kB},
    {"cycle.nbhood_rise", &CycleSettings::nbhood_rise, parse_offset, Role::kB},
    {"cycle.a_fall", &CycleSettings::a_fall, parse_offset, Role::kB},
    {"cycle.b_fall", &CycleSettings::b_fall, parse_offset, Role::kB},
    {"cycle.nbhood_fall", &CycleSettings::nbhood_fall, parse_offset, Role::kB},
}};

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

/// Twice `needed`, rounded up to two digits so that waveforms have round times.
Time with_margin(Time needed) {
  Time unit = kPicosecond;
  while (2 * needed > 100 * unit) unit *= 10;
  return (2 * needed + unit - kPicosecond) / unit * unit;
}

bool has_role(const Pinout& pinout, Role role) {
  return std::ranges::find(pinout.inputs, role, &Pin::role) != pinout.inputs.end();
}

}  // namespace

CycleSettings CycleSettings::over(const CycleSettings& base) const {
  CycleSettings merged = base;
  for (const CycleKey& key : kKeys) {
    if (this->*key.field) merged.*key.field = this->*key.field;
  }
  return merged;
}

std::vector<CycleKey> cycle_keys(const Pinout& pinout) {
  std::vector<CycleKey> keys;
  std::ranges::copy_if(kKeys, std::back_inserter(keys), [&](const CycleKey& key) {
    return !key.needs || has_role(pinout, *key.needs);
  });
  return keys;
}

Time CycleTiming::lead() const { return -std::ranges::min(by_role, {}, &Edges::rise).rise; }
Time CycleTiming::tail() const { return std::ranges::max(by_role, {}, &Edges::fall).fall; }

CyclePlanner::CyclePlanner(const Pinout& pinout, const Netlist& netlist, const DelayTable& delays,
                           Settings& settings)
    : has_b_(has_role(pinout, Role::kB)),
      has_strobe_(has_role(pinout, Role::kStrobe)),
      mis_levels_(static_cast<int>(pinout.mis_levels)) {
  for (const CycleKey& key : cycle_keys(pinout)) {
    run_.*key.field = settings.get(key.name, key.parse);
    origin_ = settings.origin_of(key.name).value_or(origin_);
  }

  std::vector<Time> gates;
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    Time& slowest = net.rule.kind != Kind::kDelay ? gate_ : (net.delay_key == "mu" ? mu_ : tau_);
    slowest = std::max(slowest, delays.nominal[id].time);
    if (net.rule.kind == Kind::kDelay) delay_keys_.insert(net.delay_key);
    if (net.rule.kind != Kind::kDelay && !net.is_input()) gates.push_back(delays.nominal[id].time);
  }
  if (!gates.empty()) {
    const auto middle = gates.begin() + std::ssize(gates) / 2;
    std::ranges::nth_element(gates, middle);
    typical_gate_ = *middle;
  }
  const Time ripple = static_cast<int>(pinout.chain_length) * (mu_ + gate_);
  time_to_write_ = tau_ + kWriteDepth * gate_ + std::max(ripple, time_to_answer());
  const bool is_of_unknown_build = pinout.chain_length == 0 && pinout.mis_levels == 0;
  if (is_of_unknown_build)
    time_to_write_ = std::max(gate_, longest_crossing(netlist, delays.nominal));
}

Time CyclePlanner::time_to_answer() const { return (kReadDepth + kMisDepth * mis_levels_) * gate_; }
Time CyclePlanner::lead_in() const { return kGuardDepth * gate_; }
Time CyclePlanner::time_to_rest() const { return with_margin(time_to_write_); }

CycleTiming CyclePlanner::timing(const CycleSettings& row) const {
  const CycleSettings given = row.over(run_);
  const Time zero{};
  const Time b_fall = std::min(kBFallDepth * typical_gate_, given.off.value_or(kNever) / 2);

  CycleTiming timing;
  timing[Role::kA] = {given.a_rise.value_or(zero), given.a_fall.value_or(zero)};
  timing[Role::kB] = {given.b_rise.value_or(zero), given.b_fall.value_or(has_b_ ? b_fall : zero)};
  timing[Role::kNbhood] = {given.nbhood_rise.value_or(zero), given.nbhood_fall.value_or(zero)};
  const Time last_rise = std::ranges::max(timing.by_role, {}, &CycleTiming::Edges::rise).rise;
  const Time first_fall = std::ranges::min(timing.by_role, {}, &CycleTiming::Edges::fall).fall;
  const Time skew_within = last_rise - first_fall;
  const Time skew_between = timing.tail() + timing.lead();

  // A read drives A alone, so A alone bounds the strobe.
  const Time read_ends = std::min(zero, timing[Role::kA].fall);
  const Time strobe = given.strobe.value_or(std::min(last_rise + with_margin(time_to_answer()),
                                                     (given.on.value_or(kNever) + read_ends) / 2));
  const Time time_to_decide =
      has_strobe_ ? strobe / 2 + time_to_answer() + kDecisionDepth * gate_ : zero;
  timing.on =
      given.on.value_or(with_margin(std::max(time_to_write_, time_to_decide) + skew_within / 2));
  timing.off = given.off.value_or(with_margin(time_to_write_ + skew_between / 2));
  if (timing.on <= skew_within) {
    throw Contradiction(
        "cycle.on is {}, so an input would fall before all have risen; make it longer than {}",
        to_string(timing.on), to_string(skew_within));
  }
  require_idle_between(timing, timing);

  if (has_strobe_) {
    const Time guard = std::min(kGuardDepth * gate_, (timing.off - skew_between) / 3);
    timing[Role::kContext] = {-timing.lead() - guard, timing.tail() + guard};
    timing[Role::kStrobe] = {strobe, read_ends};
    if (strobe >= timing.on + read_ends) {
      throw Contradiction(
          "cycle.strobe is {}, but a read ends at {}; make the strobe earlier, or cycle.on longer",
          to_string(strobe), to_string(timing.on + read_ends));
    }
  }
  return timing;
}

CycleTiming CyclePlanner::common_timing() const {
  return located([this] { return origin_; }, [this] { return timing({}); });
}

void require_idle_between(const CycleTiming& cycle, const CycleTiming& next) {
  const Time needed = cycle.tail() + next.lead();
  if (cycle.off > needed) return;
  throw Contradiction(
      "cycle.off is {}, so the next cycle would begin before the inputs are back at 0; "
      "make it longer than {}",
      to_string(cycle.off), to_string(needed));
}

}  // namespace frogsim::frog
