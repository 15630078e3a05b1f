#include "testbench/clavier/acceptance.h"

#include <fmt/core.h>

#include "modules/kit/random.h"
#include "testbench/clavier/mower_rig.h"
#include "testbench/kit/lab.h"

namespace frogsim::clavier {
namespace {

using kit::Lab;
using kit::mean_of;
using Runs = std::vector<kit::Figures>;

constexpr std::size_t kSeeds = 20;
constexpr const char* kArtist = "clavier.task=artist";
constexpr const char* kLawnmower = "clavier.task=lawnmower";
/// With the usual `up`, a threshold then stands still at exactly 30% reinforcement.
constexpr const char* kBalanced = "clavier.down=0.014";
constexpr const char* kRandomTies = "clavier.ties=random";

/// Also requires that every run agrees with the reference model.
Runs checked_runs(Lab& lab, const std::vector<std::string>& assignments) {
  Runs runs = lab.over_seeds(kSeeds, assignments);
  lab.expect("runs that part from the reference model", mean_of(runs, "findings") * kSeeds,
             kit::exactly(0));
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
  lab.expect("runs of 20 that emit the target", hits_in(runs), kit::at_least(18));
  std::vector<double> hits = kit::values_of(runs, "first_hit");
  std::ranges::sort(hits);
  if (!hits.empty()) {
    lab.note("first hit: earliest cycle", hits.front(), 1190);
    lab.note("first hit: median", (hits[(hits.size() - 1) / 2] + hits[hits.size() / 2]) / 2, 1536);
    lab.note("first hit: latest", hits.back(), 3430);
  }
  lab.expect("late score", mean_of(runs, "late_score"), kit::above(52));
  lab.expect("thresholds on the correct side", mean_of(runs, "thresholds_correct"),
             kit::at_least(62));
}

void mower_fails(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower});
  lab.expect("percent reinforced", mean_of(runs, "reinforced_percent"), kit::below(27));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.57));
  lab.note("early score", mean_of(runs, "early_score"), 16.8);
  lab.expect("late score", mean_of(runs, "late_score"), kit::below(mean_of(runs, "early_score")));
  lab.note("best score", mean_of(runs, "best_score"), 24.1);
  lab.note("thresholds that rose", mean_of(runs, "thresholds_risen"), 44);
}

void more_emitters(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, "clavier.emitters=100"});
  lab.expect("best score", mean_of(runs, "best_score"), kit::above(32));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.5));
}

void low_start(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, "clavier.threshold=0.2"});
  lab.expect("early score", mean_of(runs, "early_score"), kit::above(18.5));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.55));
}

void reversed_bits(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, "clavier.reversed=true"});
  lab.expect("late score", mean_of(runs, "late_score"), kit::above(19));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::above(0.8));
}

void lagging(Lab& lab) {
  const Runs runs = checked_runs(lab, {kArtist, "clavier.lag=1"});
  lab.expect("runs of 20 that emit the target", hits_in(runs), kit::exactly(0));
  lab.expect("late score", mean_of(runs, "late_score"), kit::between(29, 35));
}

void balanced_mower(Lab& lab) {
  lab.expect("thresholds that rose",
             mean_of(checked_runs(lab, {kLawnmower, kBalanced}), "thresholds_risen"),
             kit::at_least(58));
}

void balanced_artist(Lab& lab) {
  lab.expect("runs of 20 that emit the target",
             hits_in(checked_runs(lab, {kArtist, kBalanced, "clavier.ties=strict"})),
             kit::exactly(0));
}

void artist_with_random_ties(Lab& lab) {
  const Runs runs = checked_runs(lab, {kArtist, kBalanced, kRandomTies});
  lab.expect("runs of 20 that emit the target", hits_in(runs), kit::at_least(18));
  lab.expect("percent reinforced", mean_of(runs, "reinforced_percent"), kit::between(29, 33));
}

void mower_with_random_ties(Lab& lab) {
  const Runs runs = checked_runs(lab, {kLawnmower, kBalanced, kRandomTies});
  lab.expect("percent reinforced", mean_of(runs, "reinforced_percent"), kit::between(29, 33));
  lab.expect("late score", mean_of(runs, "late_score"), kit::above(20));
  lab.expect("final mean threshold", mean_of(runs, "mean_threshold"), kit::below(0.5));
}

}  // namespace

std::vector<kit::AcceptanceItem> acceptance() {
  return {{"mower, fixed programs", exact_scores, /*is_quick=*/true},
          {"mower, random programs", random_programs},
          {"artist", artist_learns, /*is_quick=*/true},
          {"mower", mower_fails},
          {"mower, 100 emitters", more_emitters},
          {"mower, start 0.2", low_start},
          {"mower, reversed", reversed_bits},
          {"artist, lag 1", lagging},
          {"mower, down 0.014", balanced_mower},
          {"artist, down 0.014", balanced_artist},
          {"artist, down 0.014, random ties", artist_with_random_ties},
          {"mower, down 0.014, random ties", mower_with_random_ties}};
}

}  // namespace frogsim::clavier
