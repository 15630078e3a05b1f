#include "testbench/frog/checking/diagnosis.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <utility>

#include "src/run/cycles/scoreboard.h"
#include "src/support/text.h"
#include "testbench/frog/checking/schematic_faults.h"

namespace frogsim::frog {
namespace {

constexpr const char* kAfterEffect =
    "it misbehaved because of what an earlier finding left stored in it.";
constexpr const char* kAfterEffectAdvice = "mend the earlier finding";

std::string describe(const reference::Stored& stored, std::size_t visual_count) {
  std::vector<std::string> visuals;
  for (const Value visual : std::span{stored.visuals}.first(visual_count))
    visuals.push_back(to_string(visual));
  return fmt::format("visuals {}, tastes {} and {}, T {} at step {}{}", fmt::join(visuals, " "),
                     to_string(stored.taste), to_string(stored.second_taste),
                     to_string(stored.learned), stored.steps,
                     stored.decay == 0 ? "" : fmt::format(", decay {} steps", stored.decay));
}

/// Looks for the race that left one element's stored state wrong.
class Examination {
 public:
  Examination(const Evidence& evidence, std::size_t position, std::vector<Finding>& findings)
      : evidence_(evidence),
        position_(position),
        probe_(evidence.chain.elements[position]),
        model_(evidence.chain.model->elements()[position]),
        held_(evidence.observed[position].stored),
        was_corrupted_(evidence.observed[position].was_corrupted),
        findings_(findings) {}

  void run() {
    // If D was wrong, then a wrong decay number is only an effect of that.
    reference::Stored expected = model_.after;
    if (evidence_.observed[position_].d != model_.d) expected.decay = held_.decay;
    if (held_ == expected) return;
    const std::size_t earlier_findings = findings_.size();
    if (!model_.after.is_set() && !was_corrupted_) return stray_write();
    if (model_.after.second_taste.is_zero() && !held_.second_taste.is_zero()) stray_second_taste();
    if (held_.steps > model_.after.steps) stray_step();
    if (write_is_incomplete()) incomplete_write();
    if (findings_.size() == earlier_findings) wrong_state();
  }

 private:
  void wrong_state() {
    if (was_corrupted_)
      return report("after-effect", evidence_.times.end, first_wrong_part(), kAfterEffect,
                    kAfterEffectAdvice);
    report("wrong-state", evidence_.times.end, first_wrong_part(),
           fmt::format("it holds {}; the reference holds {}.", describe(held_, probe_.mem2.size()),
                       describe(model_.after, probe_.mem2.size())),
           "lengthen cycle.on and cycle.off, or run explain");
  }
  void report(std::string_view kind, Time time, OptionalNet probe, std::string what,
              std::string advice, std::optional<Race> race = {}) {
    findings_.push_back({.kind = kind,
                         .time = time,
                         .element = probe ? evidence_.netlist[*probe].name : probe_.name,
                         .what = std::move(what),
                         .advice = std::move(advice),
                         .net = probe,
                         .race = std::move(race)});
  }

  std::optional<Race> race_at(const std::string& element, const char* opener,
                              const char* closer) const {
    const OptionalNet net = evidence_.find(element);
    return net ? std::optional{Race{*net, opener, closer}} : std::nullopt;
  }

  OptionalNet first_wrong_part() const {
    const reference::Stored& expected = model_.after;
    for (std::size_t i = 0; i < probe_.mem2.size(); ++i) {
      if (held_.visuals.at(i) != expected.visuals.at(i)) return probe_.mem2[i];
    }
    if (held_.taste != expected.taste) return probe_.mem3;
    if (held_.second_taste != expected.second_taste) return probe_.mem5;
    return held_.decay != expected.decay ? probe_.decay : probe_.t;
  }

  /// A net that rose as the last cycle ended has no rise in this one.
  Time first_rise(OptionalNet probe) const {
    const Time rise = evidence_.activity.at(probe).first_rise;
    return rise == kNever ? evidence_.times.start : rise;
  }
  std::string into_cycle(Time time) const {
    return to_string(time - evidence_.times.rise) + " into the cycle";
  }

  void stray_write() {
    // A very short pulse on the gate may reach a visual's MEM and not the taste's.
    const OptionalNet stray = held_.is_set() ? probe_.mem3 : first_wrong_part();
    const Time latched = first_rise(stray);
    const std::string taken = held_.is_set() ? "the taste " + to_string(held_.taste) : "a visual";

    const auto models = evidence_.chain.model->elements().first(position_);
    const auto owner = std::ranges::find_if(models, &reference::TStar::is_written);

    Time nbhood_due = evidence_.times.enable_rise;
    for (std::size_t i = 0; i < position_; ++i) {
      if (const OptionalNet d8 = evidence_.chain.elements[i].d8)
        nbhood_due += evidence_.delays[*d8].time;
    }
    if ((owner == models.end() && latched >= nbhood_due) ||
        !nbhood_may_have_come(evidence_, position_))
      return wrong_state();
    if (latched < nbhood_due) {
      return report(
          "nbhood-left-over", latched, stray,
          fmt::format("NBHOOD left over from an earlier cycle was still in the chain, so this "
                      "element stored {} ({}).",
                      taken, into_cycle(latched)),
          "lengthen cycle.off, so that NBHOOD drains between cycles",
          race_at(probe_.name + ".block1.m1", "the new taste", "the end of the old NBHOOD"));
    }
    const auto owner_position = static_cast<std::size_t>(owner - models.begin());
    // If the right element stored nothing, then that is the finding, and NBHOOD passed on as it
    // should.
    if (!evidence_.observed[owner_position].stored.is_set()) return;
    const Time leak = first_rise(evidence_.chain.elements[owner_position].e);
    if (leak > evidence_.times.sample &&
        std::ranges::any_of(std::span{held_.visuals}.first(probe_.mem2.size()), &Value::is_zero)) {
      return report(
          "taste-without-visuals", latched, stray,
          fmt::format("it stored {} with no visuals ({}): B was up while A was not, so "
                      "{} stopped matching and let NBHOOD pass.",
                      taken, into_cycle(latched), leaf_of(owner->name)),
          "bring the edges of A and B closer: cycle.a_fall and cycle.b_fall, or cycle.a_rise",
          race_at(probe_.name + ".block3.s3", "the gate that NBHOOD opened",
                  "the end of the taste"));
    }
    report("nbhood-leaked", latched, stray,
           fmt::format("NBHOOD leaked past {} {}, although the write was that element's, so this "
                       "one stored a duplicate.",
                       leaf_of(owner->name), into_cycle(leak)),
           leak > evidence_.times.sample
               ? "let B fall sooner after A: cycle.a_fall and cycle.b_fall"
               : "lengthen delay.mu, or let A and B rise no later than NBHOOD",
           race_at(owner->name + ".block8.e", "NBHOOD", "the inhibit"));
  }

  void stray_second_taste() {
    const Time latched = first_rise(probe_.mem5);
    const bool is_copy = reference::is_near(held_.second_taste, held_.taste);
    const bool at_the_end = latched > evidence_.times.sample;
    const OptionalNet d4 = evidence_.find(probe_.name + ".block4.d4");
    const bool left_over = d4 && latched < evidence_.times.start + evidence_.delays[*d4].longest();
    const char* cause = at_the_end ? "the visuals still matched after the taste had gone"
                                   : "the delayed taste arrived while block 4 was still open";
    const char* advice = at_the_end
                             ? "let B fall later than A: raise cycle.b_fall or lower cycle.a_fall"
                             : "lengthen delay.tau";
    report(
        "block5-copy", latched, probe_.mem5,
        fmt::format("block 5 stored {} {} ({}): {}. The outputs may still look right.",
                    is_copy ? "a copy of the taste" : "the stray taste",
                    to_string(held_.second_taste), into_cycle(latched), cause),
        left_over ? "lengthen cycle.off, so that the last cycle's taste drains from tau" : advice,
        at_the_end
            ? race_at(probe_.name + ".block4.m4", "the end of the taste's match",
                      "the end of the visuals' match")
            : race_at(probe_.name + ".block5.s5", "the delayed taste", "the shutting of block 4"));
  }

  void stray_step() {
    const int steps = held_.steps - model_.before.steps;
    const Time rise = evidence_.activity.at(probe_.t).last_rise;
    const Time stepped = rise == kNever ? evidence_.times.start : rise;
    const std::string how =
        model_.is_written()
            ? fmt::format("{} in one write",
                          steps == 2 ? "twice" : counted(static_cast<std::size_t>(steps), "time"))
            : "with no write for this element";
    report(model_.is_written() ? "t-stepped-twice" : "t-stepped-unasked", stepped, probe_.t,
           fmt::format("T stepped {}: a stray pulse on w came {}, and left it at step {}, not {}.",
                       how, into_cycle(stepped), held_.steps, model_.after.steps),
           "let A fall just before B, lengthen cycle.off, and write no visual below 0.05");
  }

  bool write_is_incomplete() const {
    // If the circuit had come to rest, no longer write would have helped.
    const bool was_cut_short =
        evidence_.was_busy_at_sample || evidence_.times.enable_fall < evidence_.times.sample;
    return model_.is_written() && was_cut_short &&
           (held_.steps < model_.after.steps || held_.second_taste < model_.after.second_taste);
  }

  void incomplete_write() {
    const char* missing = "T never stepped";
    if (held_.second_taste < model_.after.second_taste)
      missing = "block 5 never took the second taste";
    if (!held_.is_set()) missing = "nothing was stored and T never stepped";
    report("write-incomplete", evidence_.times.sample, probe_.t,
           fmt::format("the write ended too soon: {}.", missing),
           evidence_.times.enable_fall < evidence_.times.sample
               ? "keep NBHOOD up for longer: cycle.nbhood_fall"
           : position_ == 0
               ? "lengthen cycle.on"
               : "lengthen cycle.on or shorten delay.mu: NBHOOD takes mu to pass each element");
  }

  const Evidence& evidence_;
  std::size_t position_;
  const TStarProbe& probe_;
  const reference::TStar& model_;
  const reference::Stored& held_;
  bool was_corrupted_;
  std::vector<Finding>& findings_;
};

Finding first_wrong_output(const Evidence& evidence, std::size_t position) {
  const reference::TStar& model = evidence.chain.model->elements()[position];
  const Observed& seen = evidence.observed[position];
  const TStarProbe& probe = evidence.chain.elements[position];
  if (seen.d != model.d) {
    return wrong_output(evidence.netlist, *probe.d, "D", seen.d, model.d, evidence.times,
                        evidence.was_busy_at_sample);
  }
  if (seen.e != model.e) {
    return wrong_output(evidence.netlist, *probe.e, "E", seen.e, model.e, evidence.times,
                        evidence.was_busy_at_sample);
  }
  return {.kind = "wrong-output",
          .time = evidence.times.end,
          .element = evidence.netlist[*probe.d].name,
          .what = fmt::format("D stays at {} with all inputs idle.", to_string(seen.idle_d)),
          .advice = "run explain",
          .net = probe.d};
}

}  // namespace

bool nbhood_may_have_come(const Evidence& evidence, std::size_t position) {
  if (position == 0) return false;
  const Pulses& e = evidence.activity.at(evidence.chain.elements[position - 1].e);
  return e.rises > 0 || e.was_up_lately || !e.value.is_zero();
}

std::vector<Finding> diagnose(const Evidence& evidence) {
  std::vector<Finding> findings;
  std::optional<std::size_t> first_at_odds;
  for (std::size_t position = 0; position < evidence.observed.size(); ++position) {
    if (evidence.observed[position].agrees_with(evidence.chain.model->elements()[position]))
      continue;
    if (auto fault = schematic_fault(evidence, position)) {
      if (evidence.observed[position].was_corrupted) {
        fault->kind = "after-effect";
        fault->is_known_fault = false;
        fault->what = kAfterEffect;
        fault->advice = kAfterEffectAdvice;
      }
      findings.push_back(std::move(*fault));
      break;  // Whatever is wrong further down follows from it.
    }
    Examination{evidence, position, findings}.run();
    if (!first_at_odds) first_at_odds = position;
  }
  if (findings.empty() && first_at_odds)
    findings.push_back(first_wrong_output(evidence, *first_at_odds));
  return findings;
}

}  // namespace frogsim::frog
