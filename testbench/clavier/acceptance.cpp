#include "testbench/clavier/acceptance.h"

#include <fmt/format.h>

#include "modules/kit/random.h"
#include "testbench/clavier/conditions.h"
#include "testbench/clavier/mower_rig.h"
#include "testbench/kit/lab.h"

namespace frogsim::clavier {
namespace {

using kit::kOurs;
using kit::kSource;
using kit::Lab;
using kit::mean_of;
using Runs = std::vector<kit::Figures>;

constexpr std::size_t kSeeds = 20;
constexpr const char* kArtist = "clavier.task=artist";
constexpr const char* kLawnmower = "clavier.task=lawnmower";
constexpr const char* kRandomTies = "clavier.ties=random";

Traits traits_of(const Lab& lab) { return lab.setup({}).conditions<Conditions>().traits; }

/// The `down` at which a threshold stands still under 30% reinforcement: 0.014 for the usual `up`.
std::string balanced(const Lab& lab) {
  return "clavier.down=" + kit::figure_text(std::min(traits_of(lab).up * 70 / 30, 1.0));
}

/// Also requires that every run agrees with the reference model.
Runs checked_runs(Lab& lab, const std::vector<std::string>& assignments) {
  Runs runs = lab.over_seeds(kSeeds, assignments);
  lab.expect("runs that part from the reference model", mean_of(runs, "findings") * kSeeds,
             kit::exactly(0), kit::kModel);
  return runs;
}

double hits_in(const Runs& runs) {
  return static_cast<double>(kit::values_of(runs, "first_hit").size());
}

void exact_scores(Lab& lab) {
  kit::OnKernel<MowerRig> rig{"rig", std::size_t{64}};
  for (const auto& [motif, score] : {std::pair{"0", 0}, {"1", 5}, {"10", 4}, {"111101000", 47}})
    lab.expect(fmt::format("{} repeated", motif), rig->score_of_repeated(motif),
               kit::exactly(score));
}

void random_programs(Lab& lab) {
  constexpr int kStrings = 20'000;
  kit::Random random{lab.setup({}).load().seed};
  const auto mean_score = [&](std::size_t length) {
    kit::OnKernel<MowerRig> rig{"rig", length};
    double total = 0;
    for (int string = 0; string < kStrings; ++string)
      total += rig->score_of(bits_where(length, [&](std::size_t) { return random.chance(0.5); }));
    return total / kStrings;
  };
  lab.expect("mean score of 64 bits", mean_score(64), kit::within(0.2, 17.1));
  lab.expect("mean score of 100 bits", mean_score(100), kit::within(0.2, 21.0));
}

void artist_learns(Lab& lab) {
  const Runs runs = checked_runs(lab, {kArtist});
  lab.expect("runs of 20 that emit the target", hits_in(runs), kit::at_least(18),
             learning(kSource));
  std::vector<double> hits = kit::values_of(runs, "first_hit");
  std::ranges::sort(hits);
  if (!hits.empty()) {
    lab.note("first hit: earliest cycle", hits.front(), 1190);
    lab.note("first hit: median", (hits[(hits.size() - 1) / 2] + hits[hits.size() / 2]) / 2, 1536);
    lab.note("first hit: latest", hits.back(), 3430);
  }
  lab.expect("late score", mean_of(runs, "late_score"), kit::above(52), learning(kOurs));
  lab.expect("thresholds on the correct side", mean_of(runs, "thresholds_correct"),
             kit::at_least(62), learning(kOurs));
}

void mower_fails(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower});
  lab.expect("percent reinforced", mean_of(runs, "reinforced_percent"), kit::below(27), kSource);
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.57),
             learning(kSource));
  lab.note("early score", mean_of(runs, "early_score"), 16.8);
  lab.note("late score", mean_of(runs, "late_score"), 14.4);
  // Without learning the score falls half the time, but by about 0.1.
  lab.expect("fall in score", mean_of(runs, "early_score") - mean_of(runs, "late_score"),
             kit::above(1), learning(kSource));
  lab.note("best score", mean_of(runs, "best_score"), 24.1);
  lab.expect("thresholds that rose", mean_of(runs, "thresholds_risen"),
             kit::exactly(static_cast<double>(traits_of(lab).emitters)), learning(kit::kElusive));
}

void more_emitters(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, "clavier.emitters=100"});
  lab.expect("best score, owed to length, not learning", mean_of(runs, "best_score"),
             kit::above(32));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.5),
             learning(kSource));
}

void low_start(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, "clavier.threshold=0.2"});
  lab.expect("early score, owed to the start, not learning", mean_of(runs, "early_score"),
             kit::above(18.5));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.55),
             learning(kSource));
}

void reversed_bits(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, "clavier.reversed=true"});
  lab.expect("late score", mean_of(runs, "late_score"), kit::above(19), learning(kSource));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.8),
             learning(kSource));
}

void lagging(Lab& lab) {
  const Runs runs = checked_runs(lab, {kArtist, "clavier.lag=1"});
  lab.expect("runs of 20 that emit the target", hits_in(runs), kit::exactly(0));
  lab.expect("late score", mean_of(runs, "late_score"), kit::between(29, 35));
}

void balanced_mower(Lab& lab) {
  lab.expect("thresholds that rose",
             mean_of(checked_runs(lab, {kLawnmower, balanced(lab)}), "thresholds_risen"),
             kit::at_least(58), learning(kOurs));
}

void balanced_artist(Lab& lab) {
  lab.expect("runs of 20 that emit the target",
             hits_in(checked_runs(lab, {kArtist, balanced(lab), "clavier.ties=strict"})),
             kit::exactly(0));
}

void artist_with_random_ties(Lab& lab) {
  const Runs runs = checked_runs(lab, {kArtist, balanced(lab), kRandomTies});
  lab.expect("runs of 20 that emit the target", hits_in(runs), kit::at_least(18), learning(kOurs));
  lab.expect("percent reinforced", mean_of(runs, "reinforced_percent"), kit::between(29, 33));
}

void mower_with_random_ties(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, balanced(lab), kRandomTies});
  lab.expect("percent reinforced", mean_of(runs, "reinforced_percent"), kit::between(29, 33));
  lab.expect("late score", mean_of(runs, "late_score"), kit::above(20), learning(kOurs));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::below(0.5),
             learning(kOurs));
}

}  // namespace

std::vector<kit::AcceptanceItem> acceptance() {
  return {{"mower, fixed programs", exact_scores},
          {"mower, random programs", random_programs},
          {"artist", artist_learns},
          {"mower", mower_fails},
          {"mower, 100 emitters", more_emitters},
          {"mower, start 0.2", low_start},
          {"mower, reversed", reversed_bits},
          {"artist, lag 1", lagging},
          {"mower, balanced", balanced_mower},
          {"artist, balanced", balanced_artist},
          {"artist, balanced, random ties", artist_with_random_ties},
          {"mower, balanced, random ties", mower_with_random_ties}};
}

}  // namespace frogsim::clavier
