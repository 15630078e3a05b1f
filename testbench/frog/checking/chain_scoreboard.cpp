
#include <algorithm>
#include <utility>

#include "testbench/frog/checking/chain_scoreboard.h"
#include "testbench/frog/checking/glitch_notes.h"
#include "testbench/frog/printouts/memory_dump.h"
#include "testbench/frog/printouts/waveform_view.h"

namespace frogsim::frog {
ChainScoreboard::ChainScoreboard(const BenchContext& context, std::vector<ChainProbe> chains,
                                 bool compares_e)
    : context_(context),
      chains_(std::move(chains)),
      activity_(context.netlist, chains_),
      compares_e_(compares_e) {
  for (const ChainProbe& chain : chains_) observed_.emplace_back(chain.elements.size());
  context.engine.add_sink(activity_);
}

Table ChainScoreboard::dump() const {
  return dump_tstars(chains_, context_.netlist, context_.engine);
}

void ChainScoreboard::extend_view(std::vector<TraceGroup>& groups,
                                  std::optional<NetId> focus) const {
  add_chain_to_view(groups, context_.netlist, chains_, focus);
}

std::vector<Watch> ChainScoreboard::watches() const {
  using enum Watch::Aspect;
  std::vector<Watch> watches;
  const auto add = [&](OptionalNet probe, Watch::Aspect aspect, bool is_decisive = true) {
    if (probe) watches.push_back({*probe, aspect, is_decisive});
  };
  for (const ChainProbe& chain : chains_) {
    for (const TStarProbe& element : chain.elements) {
      for (const OptionalNet probe : element.mem2) add(probe, kState);
      for (const OptionalNet probe : {element.mem3, element.mem5, element.t}) add(probe, kState);
      add(element.decay, kState);
      add(element.d, kValue);
      add(element.e, kValue, compares_e_ && has_always_compared_e_);
    }
  }
  return watches;
}

bool ChainScoreboard::needs_a_look(std::size_t chain) const {
  return activity_.is_stirring(chain) || chains_[chain].model->was_presented();
}

bool ChainScoreboard::sample(const CycleTimes& times) {
  context_.engine.note_sample();
  // Once NBHOOD has been let go, E is on its way down and says nothing.
  const bool compares_e = compares_e_ && times.sample <= times.enable_fall;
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
  return agrees;
}

bool ChainScoreboard::close(const ClosedCycle& cycle, bool was_busy_at_sample) {
  const CycleTimes& times = cycle.times;
  bool has_found = false;
  is_busy_at_end_.reset();
  for (std::size_t c = 0; c < chains_.size(); ++c) {
    if (!needs_a_look(c) && !has_aged_wrongly(c)) continue;
    const ChainProbe& chain = chains_[c];
    const bool agrees = observe(c);
    for (TraceSink* sink : cycle.sinks) nominate(c, cycle.step, *sink);
    bool lost_a_race = false;
    if (agrees) {
      take_notes(chain, activity_, times, cycle.during, context_.findings);
    } else {
      for (Finding& finding :
           diagnose({context_.netlist, context_.find, chain, observed_[c], activity_,
                     context_.delays.actual, times, was_busy_at_sample})) {
        lost_a_race = lost_a_race || !finding.is_known_fault;
        finding.during = cycle.during;
        context_.findings.fail(std::move(finding));
      }
      has_found = true;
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
  is_first_cycle_ = false;
  return has_found;
}

// A decay number moves even while the rest of its chain lies still.
bool ChainScoreboard::has_aged_wrongly(std::size_t chain) const {
  const std::vector<TStarProbe>& probes = chains_[chain].elements;
  for (std::size_t i = 0; i < probes.size() && !chains_[chain].model->decay_step().is_zero(); ++i) {
    if (probes[i].decay && context_.engine.state(*probes[i].decay).count !=
                               chains_[chain].model->elements()[i].after.decay)
      return true;
  }
  return false;
}

// A MEM that holds a value keeps it, and any other memory needs a pulse on its input.
bool ChainScoreboard::may_have_stored(const TStarProbe& probe,
                                      const reference::Stored& before) const {
  const auto was_fed = [this](OptionalNet memory, Value held = kZero) {
    const Pulses& input = activity_.at(memory);
    return held.is_zero() && (input.rises > 0 || !input.value.is_zero() || input.was_up_lately);
  };
  for (std::size_t i = 0; i < probe.mem2.size(); ++i) {
    if (was_fed(probe.mem2[i], before.visuals.at(i))) return true;
  }
  return is_first_cycle_ || was_fed(probe.mem3, before.taste) ||
         was_fed(probe.mem5, before.second_taste) || was_fed(probe.t);
}

bool ChainScoreboard::observe(std::size_t chain) {
  bool agrees = true;
  for (std::size_t i = 0; i < observed_[chain].size(); ++i) {
    const TStarProbe& probe = chains_[chain].elements[i];
    Observed& seen = observed_[chain][i];
    const reference::TStar& model = chains_[chain].model->elements()[i];
    // A second read asks every plane, but hardly an element there can store anything.
    if (model.after != model.before ||
        (activity_.is_stirring(chain) && may_have_stored(probe, model.before))) {
      seen.stored = probe.stored(context_.engine, model.after);
    } else {
      seen.stored = model.after;
      if (probe.decay) seen.stored.decay = context_.engine.state(*probe.decay).count;
    }
    // After a short idle time D may still be on its way down, which is no fault.
    if (const Value d = activity_.at(probe.d).value; !d.is_zero()) {
      if (!is_busy_at_end_) is_busy_at_end_ = context_.engine.is_busy();
      seen.idle_d = *is_busy_at_end_ ? kZero : d;
    }
    agrees = agrees && seen.agrees_with(model);
  }
  return agrees;
}

// A fault comes first. Then the write that NBHOOD travelled furthest for, and then any answer.
void ChainScoreboard::nominate(std::size_t chain, Window step, TraceSink& sink) const {
  for (std::size_t i = 0; i < observed_[chain].size(); ++i) {
    const reference::TStar& model = chains_[chain].model->elements()[i];
    int interest = model.act == reference::Act::kAnswer ? 1 : 0;
    if (model.is_written()) interest = 2 + static_cast<int>(i);
    if (!observed_[chain][i].agrees_with(model)) interest = Highlight::kFault;
    const TStarProbe& probe = chains_[chain].elements[i];
    const OptionalNet net = model.act == reference::Act::kAnswer ? probe.d : probe.e;
    if (net) sink.nominate({*net, step, interest});
  }
}

}  // namespace frogsim::frog
