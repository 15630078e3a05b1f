#include "src/run/cycles/scoreboard.h"

#include <algorithm>

namespace frogsim {

Scoreboard::Scoreboard(const BenchContext& context, const Pinout& pinout, InnerChecks* inner)
    : context_(context),
      inner_(inner),
      checked_outputs_(pinout.has_reference ? pinout.outputs.size() - pinout.added_outputs : 0) {
  outputs_.reserve(pinout.outputs.size());
  for (const Pin& pin : pinout.outputs)
    outputs_.push_back({pin.port, context.netlist.pin(pin.port)});
  if (!pinout.has_reference)
    context.engine.add_sink(settling_.emplace(context.netlist, context.delays.actual));
}

std::vector<Watch> Scoreboard::watches() const {
  std::vector<Watch> watches;
  for (std::size_t i = 0; i < outputs_.size(); ++i)
    watches.push_back({outputs_[i].net, Watch::Aspect::kValue, i < checked_outputs_});
  if (inner_ != nullptr) std::ranges::copy(inner_->watches(), std::back_inserter(watches));
  return watches;
}

std::span<const Value> Scoreboard::sample(const CycleTimes& times,
                                          std::span<const Value> expected) {
  const bool is_well_inside = inner_ == nullptr || inner_->sample(times);
  output_values_.clear();
  for (const Port& output : outputs_) output_values_.push_back(context_.engine.output(output.net));
  missed_.clear();
  if (std::ranges::mismatch(output_values_, expected).in2 != expected.end())
    missed_.assign(expected.begin(), expected.end());
  was_busy_at_sample_ =
      (settling_ || !is_well_inside || !missed_.empty()) && context_.engine.is_busy();
  finding_.reset();
  if (settling_ && was_busy_at_sample_)
    finding_ = settling_->finding(times.sample, "the sample", "cycle.on");
  return output_values_;
}

void Scoreboard::close(const ClosedCycle& cycle) {
  if (inner_ != nullptr && inner_->close(cycle, was_busy_at_sample_)) return;
  // A short idle time is no fault in itself, but a loop that is still going round is.
  if (settling_ && !finding_ && context_.engine.is_busy() &&
      !settling_->live_loop(cycle.times.end).empty())
    finding_ = settling_->finding(cycle.times.end, "the end of the idle time", "cycle.off");
  std::optional<NetId> blamed = report_wrong_output(context_, outputs_, output_values_, missed_,
                                                    cycle.times, was_busy_at_sample_, cycle.during);
  if (finding_) {
    finding_->during = cycle.during;
    if (context_.findings.fail(*finding_)) blamed = finding_->net;
  }
  if (!blamed) return;
  for (TraceSink* sink : cycle.sinks) sink->nominate({*blamed, cycle.step, Highlight::kFault});
}

void Scoreboard::await_rest(Time patience, const std::string& during) {
  Engine& engine = context_.engine;
  if (context_.findings.has_failed() || !engine.is_busy()) return;
  if (!settling_) engine.add_sink(settling_.emplace(context_.netlist, context_.delays.actual));
  engine.advance_to(engine.now() + patience);
  if (!engine.is_busy()) return;
  Finding finding = settling_->finding(engine.now(), "the end of the run", "cycle.off");
  finding.during = during;
  context_.findings.fail(std::move(finding));
}

std::optional<NetId> report_wrong_output(const BenchContext& context, std::span<const Port> outputs,
                                         std::span<const Value> seen,
                                         std::span<const Value> expected, const CycleTimes& times,
                                         bool was_busy, const std::string& during) {
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (seen[i] == expected[i]) continue;
    Finding finding = wrong_output(context.netlist, outputs[i].net, outputs[i].name, seen[i],
                                   expected[i], times, was_busy);
    finding.during = during;
    if (context.findings.fail(std::move(finding))) return outputs[i].net;
  }
  return std::nullopt;
}

Finding wrong_output(const Netlist& netlist, NetId net, std::string_view output, Value seen,
                     Value expected, const CycleTimes& times, bool was_busy) {
  const std::string mismatch =
      fmt::format("{} was {}, not {}, at the sample {} into the cycle", output, to_string(seen),
                  to_string(expected), to_string(times.sample - times.rise));
  if (!was_busy) {
    return {.kind = "wrong-output",
            .time = times.sample,
            .element = netlist[net].name,
            .what = mismatch + ", and the circuit had settled.",
            .advice = "run explain",
            .net = net};
  }
  return {.kind = "not-settled",
          .time = times.sample,
          .element = netlist[net].name,
          .what = "the cycle had not settled: " + mismatch + '.',
          .advice = "lengthen cycle.on; if the last cycle was still draining, cycle.off",
          .net = net,
          .is_late = true};
}

}  // namespace frogsim
