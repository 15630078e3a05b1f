#include "testbench/frog/cycle_driver.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace frogsim::frog {

CycleDriver::CycleDriver(Engine& engine, const Netlist& netlist, const Pinout& pinout)
    : engine_(engine) {
  for (const Pin& pin : pinout.inputs) inputs_.push_back({netlist.pin(pin.port), pin.role});
}

CycleTimes CycleDriver::open(std::span<const Value> values, bool hold_nbhood,
                             const CycleTiming& timing, Time next_lead) {
  CycleTimes times{.start = engine_.now()};
  times.rise = times.start + timing.lead();
  times.nbhood_rise = times.rise + timing[Role::kNbhood].rise;
  times.nbhood_was_held = std::exchange(nbhood_is_held_, hold_nbhood);
  const Time fall = times.rise + timing.on;
  times.sample = fall;
  times.end = fall + timing.off - next_lead;

  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    const auto [net, role] = inputs_[i];
    const Change rise{times.rise + timing[role].rise, net, values[i]};
    const Change drop{fall + timing[role].fall, net, kZero};
    // A strobe that is set too late never comes, and the scoreboard reports what follows.
    if (rise.time >= drop.time) continue;
    if (rise.value != engine_.value(net)) rises_.push_back(rise);
    if (rise.value.is_zero() || (hold_nbhood && role == Role::kNbhood)) continue;
    falls_.push_back(drop);
    times.sample = std::min(times.sample, drop.time);
  }
  play(rises_, times.sample);
  return times;
}

void CycleDriver::close(Time end) { play(falls_, end); }

void CycleDriver::play(std::vector<Change>& edges, Time until) {
  std::ranges::sort(edges, {}, [](const Change& edge) { return std::tuple{edge.time, edge.net}; });
  for (const Change& edge : edges) {
    if (edge.time > engine_.now()) engine_.advance_to(edge.time);
    engine_.drive(edge.net, edge.value);
  }
  edges.clear();
  engine_.advance_to(until);
}

}  // namespace frogsim::frog
