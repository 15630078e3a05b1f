#include "src/run/cycles/cycle_bench.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <utility>

#include "src/run/cycles/script.h"
#include "src/support/quantities.h"

namespace frogsim {
CycleBench::CycleBench(const BenchContext& context, Parts parts)
    : netlist_(context.netlist),
      engine_(context.engine),
      pinout_(std::move(parts.pinout)),
      planner_(std::move(parts.planner)),
      inner_(std::move(parts.inner)),
      driver_(context.engine, context.netlist, pinout_),
      scoreboard_(context, pinout_, inner_.get()) {}

std::string CycleBench::limitation() const {
  if (pinout_.has_reference) return {};
  return fmt::format(
      "each cycle only had to settle, since {} leave no function to compare the outputs with",
      netlist_.has_foreign_parts() ? "its own processes" : "loops or memory");
}

std::optional<NetId> CycleBench::strobe() const {
  const auto pin = std::ranges::find(pinout_.inputs, true, &Pin::is_strobe);
  return pin == pinout_.inputs.end() ? std::nullopt : std::optional{netlist_.pin(pin->port)};
}

void add_output_columns(std::vector<Column>& columns, const Pinout& pinout, std::size_t count) {
  for (const Pin& pin : std::span{pinout.outputs}.last(count)) {
    std::string name = pin.column;
    while (!pinout.is_from_netlist && std::ranges::count(columns, name, &Column::name) > 0)
      name += '_';
    columns.push_back({std::move(name)});
  }
}

void add_input_columns(std::vector<Column>& columns, const Script& script) {
  const std::size_t first = columns.size();
  for (const Pin& pin : script.pinout.inputs)
    columns.push_back({pin.column, Column::Type::kValue, kHundredthsWidth});
  for (std::size_t row = 0; row < script.rows.size(); ++row) {
    const std::span<const Value> inputs = script.inputs(row);
    for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
      if (inputs[pin].steps() % Value::hundredths(1).steps() != 0) columns[first + pin].widest = 0;
    }
  }
}

std::string describe_inputs(const Pinout& pinout, std::span<const Value> inputs) {
  std::string text;
  text.reserve(8 * inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Pin& pin = pinout.inputs[i];
    if (inputs[i].is_zero() || pin.is_enable) continue;
    if (!text.empty()) text += ' ';
    (text.append(pin.port) += '=') += to_string(inputs[i]);
  }
  if (text.empty()) text += '-';
  return text;
}

std::vector<TraceGroup> pin_view(const Netlist& netlist, const Pinout& pinout,
                                 const InnerChecks* inner, std::optional<NetId> focus) {
  constexpr std::size_t kMostPins = 40;
  const auto group_of = [&](std::string title, std::span<const Pin> pins) {
    TraceGroup group{std::move(title), {}};
    for (const Pin& pin : pins.first(std::min(pins.size(), kMostPins))) {
      if (!pin.is_enable) group.traces.push_back({netlist.pin(pin.port), pin.port});
    }
    return group;
  };
  std::vector<TraceGroup> groups{group_of("inputs", pinout.inputs),
                                 group_of("outputs", pinout.outputs)};
  if (inner != nullptr) inner->extend_view(groups, focus);
  return groups;
}

void CycleBench::label(TrackId track, std::string_view text) {
  for (TraceSink* sink : sinks_) sink->set(track, engine_.now(), std::string{text});
}

void CycleBench::nominate_cause(NetId net) {
  for (TraceSink* sink : sinks_) sink->nominate({net, {step_start_, times_.end}, 1, true});
}

std::size_t CycleBench::begin_step() {
  if (steps_begun_ == 0) {
    during_ = step_noun() + ' ';
    label(kPhaseTrack, "IDLE");
    engine_.advance_to(planner_->lead_in());
  }
  step_start_ = engine_.now();
  return steps_begun_++;
}

std::span<const Value> CycleBench::open_cycle(const Cycle& cycle, const CycleTiming& timing,
                                              Time next_lead) {
  label(kPhaseTrack, cycle.phase);
  times_ = driver_.open(cycle.inputs, cycle.holds_enable, timing, next_lead);
  label(kPhaseTrack, "IDLE");
  for (TraceSink* sink : sinks_) sink->mark_sample(times_.sample);
  return scoreboard_.sample(times_, cycle.expected);
}

void CycleBench::close_cycle(bool is_last) {
  if (is_last) times_.end = std::max(times_.end, times_.sample + planner_->time_to_rest() / 2);
  driver_.close(times_.end);
  during_.resize(during_.find(' ') + 1);
  during_ += fmt::format_int{steps_begun_}.c_str();
  scoreboard_.close({times_, during_, {step_start_, times_.end}, sinks_});
  if (is_last && !pinout_.may_run_freely) scoreboard_.await_rest(patience(), during_);
}

Time checked_run_length(Time so_far, std::size_t count, Time each) {
  const auto repeats = static_cast<Time::rep>(count);
  if (repeats > (kLongestRun - so_far) / each) {
    throw UserError(
        "the run would pass the limit of {} s of simulated time; shorten the run, its cycles or "
        "its delays",
        kLongestRun / std::chrono::seconds{1});
  }
  return so_far + repeats * each;
}

}  // namespace frogsim
