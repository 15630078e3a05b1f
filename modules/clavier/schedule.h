#pragma once

#include "modules/clavier/traits.h"
#include "modules/kit/ports.h"
#include "modules/kit/random.h"

namespace frogsim::clavier {

using Scores = std::vector<int>;

/// A shift register of the latest scores, the newest first.
class ScoreWindow : public sc_core::sc_module {
 public:
  kit::Input<bool> judge{"judge"};
  kit::Input<int> score{"score"};
  kit::Output<Scores> past;
  kit::Output<bool> full;

  SC_HAS_PROCESS(ScoreWindow);
  ScoreWindow(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        past{"past", {traits.gate}, Scores(traits.window)},
        full{"full", {traits.gate}},
        empty_places_(traits.window) {
    SC_METHOD(shift);
    sensitive << judge.rising();
    dont_initialize();
  }

 private:
  void shift() {
    Scores scores = past.read();
    std::shift_right(scores.begin(), scores.end(), 1);
    scores.front() = score.read();
    past.write(std::move(scores));
    if (empty_places_ == 1) full.write(true);
    if (empty_places_ > 0) --empty_places_;
  }

  std::size_t empty_places_;
};

/// One for each place in the window.
class ScoreComparators : public sc_core::sc_module {
 public:
  kit::Input<int> score{"score"};
  kit::Input<Scores> past{"past"};
  kit::Output<Bits> beats, equals;

  SC_HAS_PROCESS(ScoreComparators);
  ScoreComparators(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        beats{"beats", {traits.gate}, Bits(traits.window)},
        equals{"equals", {traits.gate}, Bits(traits.window)} {
    SC_METHOD(compare);
    sensitive << score << past;
  }

 private:
  void compare() {
    const int latest = score.read();
    const Scores& others = past.read();
    beats.write(bits_where(others.size(), [&](std::size_t i) { return latest > others[i]; }));
    equals.write(bits_where(others.size(), [&](std::size_t i) { return latest == others[i]; }));
  }
};

/// Counts the scores beaten, and holds its verdict for a whole cycle.
class RankCounter : public sc_core::sc_module {
 public:
  kit::Input<bool> judge{"judge"}, full{"full"};
  kit::Input<Bits> beats{"beats"}, equals{"equals"};
  kit::Output<int> beaten;
  kit::Output<Verdict> verdict;

  SC_HAS_PROCESS(RankCounter);
  RankCounter(const sc_core::sc_module_name& name, const Traits& traits, std::uint64_t seed)
      : sc_module(name),
        beaten{"beaten", {traits.gate}},
        verdict{"verdict", {traits.gate}},
        rank_(traits.rank),
        ties_(traits.ties),
        random_(seed, kTieStream) {
    SC_METHOD(decide);
    sensitive << judge.rising();
    dont_initialize();
  }

 private:
  void decide() {
    if (!full.read()) return;
    int count = ones_in(beats.read());
    if (ties_ == Ties::kRandom) count += random_.below(ones_in(equals.read()) + 1);
    beaten.write(count);
    verdict.write(count >= rank_ ? Verdict::kReinforced : Verdict::kWithheld);
  }

  int rank_;
  Ties ties_;
  kit::Random random_;
};

/// The percentile schedule. The counter and the window load on one edge, so a score is judged
/// against those before it and never against itself.
class Schedule : public sc_core::sc_module {
 public:
  kit::Input<bool> judge{"judge"};
  kit::Input<int> score{"score"};
  ScoreWindow window;
  ScoreComparators comparators;
  RankCounter counter;

  Schedule(const sc_core::sc_module_name& name, const Traits& traits, std::uint64_t seed)
      : sc_module(name),
        window{"window", traits},
        comparators{"comparators", traits},
        counter{"counter", traits, seed} {
    window.judge(judge);
    window.score(score);
    comparators.score(score);
    comparators.past(window.past);
    counter.judge(judge);
    counter.full(window.full);
    counter.beats(comparators.beats);
    counter.equals(comparators.equals);
  }
};

}  // namespace frogsim::clavier
