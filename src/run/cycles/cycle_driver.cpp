#include "src/run/cycles/cycle_driver.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace frogsim {

CycleDriver::CycleDriver(Engine& engine, const Netlist& netlist, const Pinout& pinout)
    : engine_(engine), clock_(pinout.is_clocked ? netlist.clock() : std::nullopt) {
  for (const Pin& pin : pinout.inputs)
    inputs_.push_back({netlist.pin(pin.port), pin.edges, pin.is_enable});
  moved_.resize(inputs_.size());
}

CycleTimes CycleDriver::open(std::span<const Value> values, bool holds_enable,
                             const CycleTiming& timing, Time next_lead) {
  if (clock_) return open_clocked(values, timing);
  CycleTimes times{.start = engine_.now()};
  times.rise = times.start + timing.lead();
  times.enable_was_held = std::exchange(enable_is_held_, holds_enable);
  const Time fall = times.rise + timing.on;
  times.sample = fall;
  times.end = fall + timing.off - next_lead;

  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    const auto [net, edges, is_enable, held] = inputs_[i];
    const Change rise{times.rise + timing[edges].rise, net, values[i]};
    const Change drop{fall + timing[edges].fall, net, kZero};
    if (is_enable) times.enable_rise = rise.time;
    if (rise.value != held) edges_.push_back(rise);
    inputs_[i].held = holds_enable && is_enable ? rise.value : kZero;
    if (rise.value.is_zero() || (holds_enable && is_enable)) continue;
    edges_.push_back(drop);
    if (is_enable) {
      times.enable_fall = drop.time;
    } else {
      times.sample = std::min(times.sample, drop.time);
    }
  }
  // Latest first, so that play() takes them off the back.
  std::ranges::sort(edges_, std::greater{}, [](const Change& edge) {
    return std::tuple{edge.time, edge.net};
  });
  play(times.sample);
  return times;
}

CycleTimes CycleDriver::open_clocked(std::span<const Value> values, const CycleTiming& timing) {
  const Time start = engine_.now();
  // Picked out without a branch, which random vectors would defeat.
  std::size_t count = 0;
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    moved_[count] = i;
    count += std::exchange(inputs_[i].held, values[i]) != values[i] ? 1U : 0U;
  }
  for (const std::size_t i : std::span{moved_}.first(count))
    engine_.drive(inputs_[i].net, values[i]);
  engine_.advance_to(start + timing.on / 2);
  engine_.drive(*clock_, kZero);
  engine_.advance_to(start + timing.on);
  return {.start = start,
          .rise = start,
          .sample = start + timing.on,
          .end = start + timing.on + timing.off};
}

void CycleDriver::close(Time end) {
  if (clock_) engine_.drive(*clock_, kOne);
  play(end);
}

void CycleDriver::play(Time until) {
  for (; !edges_.empty() && edges_.back().time < until; edges_.pop_back()) {
    const Change& edge = edges_.back();
    if (edge.time > engine_.now()) engine_.advance_to(edge.time);
    engine_.drive(edge.net, edge.value);
  }
  engine_.advance_to(until);
}

}  // namespace frogsim
