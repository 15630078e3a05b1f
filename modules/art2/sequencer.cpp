#include "modules/art2/sequencer.h"

#include <algorithm>
#include <array>

namespace frogsim::art2 {

using enum Phase;

std::string trace_text(Phase phase) {
  constexpr std::array kNames{"idle",   "start",  "F0",   "clear",  "F1",
                              "choose", "search", "test", "record", "learn"};
  return kNames.at(static_cast<std::size_t>(phase));
}

Sequencer::Sequencer(const sc_core::sc_module_name& name, const Traits& traits)
    : sc_module(name),
      phase{"phase", {traits.delays.gate}},
      start{"start", {traits.delays.gate}},
      run_f0{"run_f0", {traits.delays.gate}},
      clear_f1{"clear_f1", {traits.delays.gate}},
      run_f1{"run_f1", {traits.delays.gate}},
      feed_back{"feed_back", {traits.delays.gate}},
      choose{"choose", {traits.delays.gate}},
      test{"test", {traits.delays.gate}},
      learn{"learn", {traits.delays.gate}},
      outcome{"outcome", {traits.delays.gate}},
      reset_flag{"reset_flag", {traits.delays.gate}},
      search_(traits.search) {
  SC_METHOD(count);
  sensitive << clock.rising();
  dont_initialize();
}

void Sequencer::count() {
  if (--clocks_left_ == 0) enter(next_phase());
}

Phase Sequencer::next_phase() {
  switch (phase.projected()) {
    case kIdle:
      return request.read() == served_ ? kIdle : begin_pattern();
    case kStart:
      return kF0;
    case kF0:
      return kClear;
    case kClear:
      if (!blank.read()) return kF1;
      outcome.write(Outcome::kNull);
      return kRecord;
    // With every node barred, a race goes on with the last one, untested.
    case kF1:
      return unbarred_ > 0 ? kChoose : kSearch;
    case kChoose:
      return kSearch;
    case kSearch:
      return unbarred_ > 0 ? kTest : kRecord;
    case kTest:
      return search_ == Search::kClean ? after_clean_test() : after_race_test();
    case kRecord:
      return learning.read() && outcome.projected() == Outcome::kCategory ? kLearn : kIdle;
    case kLearn:
      break;
  }
  return kIdle;
}

Phase Sequencer::begin_pattern() {
  served_ = request.read();
  tries_ = 0;
  // Counting here, and not reading the bar latches, ends a search however short the clock is.
  unbarred_ = std::count(excluded.read().begin(), excluded.read().end(), false);
  outcome.write(Outcome::kCategory);
  reset_flag.write(false);
  return kStart;
}

Phase Sequencer::after_clean_test() {
  if (!reset.read()) return kRecord;
  reset_flag.write(true);
  if (--unbarred_ > 0) return kClear;
  outcome.write(Outcome::kNoCategory);
  return kRecord;
}

Phase Sequencer::after_race_test() {
  if (reset.read()) --unbarred_;
  if (unbarred_ > 0) return ++tries_ < kRaceTries ? kChoose : kRecord;
  reset_flag.write(true);
  return learning.read() ? kClear : kRecord;
}

int Sequencer::clocks_in(Phase coming) const {
  if (coming == kLearn) return kLearningPasses;
  if (coming == kSearch && search_ == Search::kRace && unbarred_ > 0) return 1;
  return coming == kF0 || coming == kF1 || coming == kSearch ? kSettlingPasses : 1;
}

void Sequencer::enter(Phase coming) {
  clocks_left_ = clocks_in(coming);
  phase.write(coming);
  start.write(coming == kStart);
  run_f0.write(coming == kF0);
  clear_f1.write(coming == kClear);
  run_f1.write(coming == kF1 || coming == kSearch || coming == kLearn);
  feed_back.write(coming == kSearch || coming == kLearn);
  choose.write(coming == kChoose);
  test.write(coming == kTest);
  learn.write(coming == kLearn);
}

}  // namespace frogsim::art2
