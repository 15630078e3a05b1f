#include "testbench/frog/scoreboard.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "testbench/frog/glitch_notes.h"

namespace frogsim::frog {
namespace {

constexpr int kFaultInterest = std::numeric_limits<int>::max();

}  // namespace

Scoreboard::Scoreboard(const Rig& rig, const Pinout& pinout, const reference::Chains& chains)
    : rig_(rig),
      checked_outputs_(pinout.has_reference ? pinout.outputs.size() - pinout.added_outputs : 0),
      chains_(probe_chains(rig.netlist, chains, rig.findings)),
      activity_(rig.netlist, chains_) {
  for (const Pin& pin : pinout.outputs) outputs_.push_back({pin.port, rig.netlist.pin(pin.port)});
  for (const ChainProbe& chain : chains_) observed_.emplace_back(chain.elements.size());
  rig.engine.add_sink(activity_);
  if (!pinout.has_reference) rig.engine.add_sink(unrest_.emplace(rig.netlist, rig.delays.actual));
}

std::vector<Watch> Scoreboard::watches() const {
  using enum Watch::Aspect;
  std::vector<Watch> watches;
  const auto add = [&](Probe probe, Watch::Aspect aspect, bool is_decisive = true) {
    if (probe) watches.push_back({*probe, aspect, is_decisive});
  };
  for (std::size_t i = 0; i < outputs_.size(); ++i)
    add(outputs_[i].net, kValue, i < checked_outputs_);
  for (const ChainProbe& chain : chains_) {
    for (const TStarProbe& element : chain.elements) {
      for (const Probe probe : element.mem2) add(probe, kState);
      for (const Probe probe : {element.mem3, element.mem5, element.t}) add(probe, kState);
      add(element.decay, kState);
      add(element.d, kValue);
      add(element.e, kValue, has_always_compared_e_);
    }
  }
  return watches;
}

bool Scoreboard::needs_a_look(std::size_t chain) const {
  return activity_.is_stirring(chain) || chains_[chain].model->was_presented();
}

std::span<const Value> Scoreboard::sample(const CycleTimes& times,
                                          std::span<const Value> expected_outputs) {
  // Once NBHOOD has been let go, E is on its way down and says nothing.
  const bool compares_e = times.sample <= times.nbhood_fall;
  has_always_compared_e_ = has_always_compared_e_ && compares_e;
  bool agrees = true;
  for (std::size_t c = 0; c < chains_.size(); ++c) {
    if (!needs_a_look(c)) continue;
    for (std::size_t i = 0; i < observed_[c].size(); ++i) {
      const reference::TStar& model = chains_[c].model->elements()[i];
      Observed& seen = observed_[c][i];
      const TStarProbe& probe = chains_[c].elements[i];
      seen.d = probe.d ? activity_.at(probe.d).value : model.d;
      seen.e = probe.e && compares_e ? activity_.at(probe.e).value : model.e;
      const bool has_yet_to_write =
          model.is_written() && probe.t && activity_.at(probe.t).value.is_zero();
      agrees = agrees && seen.d == model.d && seen.e == model.e && !has_yet_to_write;
    }
  }
  output_values_.clear();
  for (const Port& output : outputs_) output_values_.push_back(rig_.engine.value(output.net));
  if (unrest_) return sample_without_reference(times);
  const auto [seen, expected] = std::ranges::mismatch(output_values_, expected_outputs);

  was_busy_at_sample_ = (!agrees || expected != expected_outputs.end()) && rig_.engine.is_busy();
  wrong_output_.reset();
  if (expected != expected_outputs.end()) {
    const Port& output = outputs_[static_cast<std::size_t>(seen - output_values_.begin())];
    wrong_output_ = wrong_output(rig_.netlist, output.net, output.name, *seen, *expected, times,
                                 was_busy_at_sample_);
  }
  return output_values_;
}

std::span<const Value> Scoreboard::sample_without_reference(const CycleTimes& times) {
  wrong_output_.reset();
  if (rig_.engine.is_busy())
    wrong_output_ = unrest_->finding(times.sample, "the sample", "cycle.on");
  return output_values_;
}

void Scoreboard::close(const CycleTimes& times, const std::string& during, Window step,
                       Annotations* annotations) {
  const auto report = [&](Finding finding) {
    finding.during = during;
    rig_.findings.fail(std::move(finding));
  };
  is_busy_at_end_.reset();
  for (std::size_t c = 0; c < chains_.size(); ++c) {
    if (!needs_a_look(c) && !has_aged_wrongly(c)) continue;
    const ChainProbe& chain = chains_[c];
    const bool agrees = observe(c);
    if (annotations != nullptr) nominate(c, step, *annotations);
    bool lost_a_race = false;
    if (agrees) {
      take_notes(chain, activity_, times, during, rig_.findings);
    } else {
      for (Finding& finding : diagnose({rig_.netlist, chain, observed_[c], activity_,
                                        rig_.delays.actual, times, was_busy_at_sample_})) {
        lost_a_race = lost_a_race || !finding.is_known_fault;
        report(std::move(finding));
      }
      wrong_output_.reset();  // It would only be an effect.
    }
    for (std::size_t i = 0; i < observed_[c].size(); ++i) {
      Observed& seen = observed_[c][i];
      const bool differed =
          std::exchange(chain.model->elements()[i].after, seen.stored) != seen.stored;
      seen = {.was_corrupted = seen.was_corrupted || (differed && lost_a_race)};
    }
    chain.model->rest();
    activity_.reset(c, times.end);
  }
  // A short idle time is no fault in itself, but a loop that is still going round is.
  if (unrest_ && !wrong_output_ && rig_.engine.is_busy() && !unrest_->live_loop(times.end).empty())
    wrong_output_ = unrest_->finding(times.end, "the end of the idle time", "cycle.off");
  if (wrong_output_) {
    report(*wrong_output_);
    if (annotations != nullptr) annotations->nominate({*wrong_output_->net, step, kFaultInterest});
  }
}

void Scoreboard::await_rest(Time patience, const std::string& during) {
  if (rig_.findings.has_failed() || !rig_.engine.is_busy()) return;
  if (!unrest_) rig_.engine.add_sink(unrest_.emplace(rig_.netlist, rig_.delays.actual));
  rig_.engine.advance_to(rig_.engine.now() + patience);
  if (!rig_.engine.is_busy()) return;
  Finding finding = unrest_->finding(rig_.engine.now(), "the end of the run", "cycle.off");
  finding.during = during;
  rig_.findings.fail(std::move(finding));
}

// A decay number moves even while the rest of its chain lies still.
bool Scoreboard::has_aged_wrongly(std::size_t chain) const {
  const std::vector<TStarProbe>& probes = chains_[chain].elements;
  for (std::size_t i = 0; i < probes.size() && !chains_[chain].model->decay_step().is_zero(); ++i) {
    if (probes[i].decay && rig_.engine.state(*probes[i].decay).count !=
                               chains_[chain].model->elements()[i].after.decay)
      return true;
  }
  return false;
}

bool Scoreboard::observe(std::size_t chain) {
  bool agrees = true;
  for (std::size_t i = 0; i < observed_[chain].size(); ++i) {
    const TStarProbe& probe = chains_[chain].elements[i];
    Observed& seen = observed_[chain][i];
    const reference::TStar& model = chains_[chain].model->elements()[i];
    // A second read asks every plane, but nearly all their chains lie still and keep what they
    // held.
    if (activity_.is_stirring(chain) || model.after != model.before) {
      seen.stored = probe.stored(rig_.engine, model.after);
    } else {
      seen.stored = model.after;
      if (probe.decay) seen.stored.decay = rig_.engine.state(*probe.decay).count;
    }
    // After a short idle time D may still be on its way down, which is no fault.
    if (const Value d = activity_.at(probe.d).value; !d.is_zero()) {
      if (!is_busy_at_end_) is_busy_at_end_ = rig_.engine.is_busy();
      seen.idle_d = *is_busy_at_end_ ? kZero : d;
    }
    agrees = agrees && seen.agrees_with(model);
  }
  return agrees;
}

// A fault comes first. Then the write that NBHOOD travelled furthest for, and then any answer.
void Scoreboard::nominate(std::size_t chain, Window step, Annotations& annotations) const {
  for (std::size_t i = 0; i < observed_[chain].size(); ++i) {
    const reference::TStar& model = chains_[chain].model->elements()[i];
    int interest = model.act == reference::Act::kAnswer ? 1 : 0;
    if (model.is_written()) interest = 2 + static_cast<int>(i);
    if (!observed_[chain][i].agrees_with(model)) interest = kFaultInterest;
    if (const Probe e = chains_[chain].elements[i].e) annotations.nominate({*e, step, interest});
  }
}

}  // namespace frogsim::frog
