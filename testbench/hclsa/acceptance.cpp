#include "testbench/hclsa/acceptance.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "testbench/hclsa/training.h"
#include "testbench/kit/lab.h"

namespace frogsim::hclsa {
namespace {

using kit::Figures;
using kit::kOurs;
using kit::kSource;
using kit::Lab;
using Runs = std::vector<Figures>;

constexpr std::size_t kSeeds = 25;
constexpr double kRounding = 1e-12;

/// A finished run, once its kernel is gone.
struct Outcome {
  std::vector<Interaction> history;
  Figures figures;
  Time elapsed;
};

Outcome outcome_of(const Conditions& conditions, std::uint64_t seed) {
  Training training{conditions, seed};
  Figures figures = kit::measure(training);
  return {training.history(), std::move(figures), training.elapsed()};
}

/// `work(conditions, seed)` for each seed, under the user's settings with these on top.
template <typename Work>
Runs for_each_seed(Lab& lab, const std::vector<std::string>& assignments, Work work) {
  const kit::Setup setup = lab.setup(assignments);
  const std::uint64_t first = setup.load().seed;
  const auto conditions = setup.conditions<Conditions>();
  return lab.in_parallel(kSeeds, [&](std::size_t i) { return work(conditions, first + i); });
}

// These two are not numbers if no run has the figure, so that no requirement is met.
double least_of(const Runs& runs, std::string_view name) {
  const std::vector<double> values = kit::values_of(runs, name);
  return values.empty() ? std::numeric_limits<double>::quiet_NaN() : std::ranges::min(values);
}
double most_of(const Runs& runs, std::string_view name) {
  const std::vector<double> values = kit::values_of(runs, name);
  return values.empty() ? std::numeric_limits<double>::quiet_NaN() : std::ranges::max(values);
}

double sum_of(const Runs& runs, std::string_view name) {
  double sum = 0;
  for (const double value : kit::values_of(runs, name)) sum += value;
  return sum;
}

/// Takes `value` into the figures "least NAME" and "most NAME".
void widen(Figures& figures, const std::string& name, double value) {
  double& least = figures.try_emplace("least " + name, value).first->second;
  double& most = figures.try_emplace("most " + name, value).first->second;
  least = std::min(least, value);
  most = std::max(most, value);
}

/// A run's figures, with the extremes of its interactions.
Figures with_extremes(const Outcome& outcome) {
  Figures figures = outcome.figures;
  for (const Interaction& one : outcome.history) {
    widen(figures, "probability", one.probability);
    widen(figures, "entropy", one.entropy);
    if (&one != &outcome.history.front())
      widen(figures, "later trials", static_cast<double>(one.trials));
  }
  return figures;
}

/// Shows an extreme that misses, if either does.
void expect_always(Lab& lab, const Runs& runs, const std::string& name,
                   const kit::Requirement& requirement, kit::Claim claim = kOurs) {
  const double least = least_of(runs, "least " + name);
  lab.expect(name + ", always",
             requirement.is_met_by(least) ? most_of(runs, "most " + name) : least, requirement,
             claim);
}

void expect_none_give_up(Lab& lab, const Runs& runs) {
  lab.expect("runs that gave up", sum_of(runs, "findings"), kit::exactly(0));
}

double mean_trials(std::span<const Interaction> interactions) {
  double sum = 0;
  for (const Interaction& one : interactions) sum += static_cast<double>(one.trials);
  return sum / static_cast<double>(interactions.size());
}

Figures with_trend(const Conditions& conditions, std::uint64_t seed) {
  const Outcome outcome = outcome_of(conditions, seed);
  Figures figures = with_extremes(outcome);
  const std::span<const Interaction> all = outcome.history;
  if (all.empty()) return figures;
  const std::size_t count = std::min<std::size_t>(all.size(), 5);
  figures["mean"] = mean_trials(all);
  figures["early"] = mean_trials(all.first(count));
  figures["late"] = mean_trials(all.last(count));
  figures["fall"] = figures["early"] - figures["late"];
  return figures;
}

void random_scheme(Lab& lab) {
  const Runs runs = for_each_seed(lab, {"hclsa.scheme=random", "hclsa.levels=1"}, with_trend);
  expect_none_give_up(lab, runs);
  expect_always(lab, runs, "probability", kit::exactly(0.2), kSource);
  expect_always(lab, runs, "entropy", kit::within(kRounding, 1), kSource);
  lab.expect("trials per interaction", kit::mean_of(runs, "mean"), kit::between(10.5, 14.5));
  lab.note("trials, first five", kit::mean_of(runs, "early"), 12.1);
  lab.note("trials, last five", kit::mean_of(runs, "late"), 11.7);
  // By chance alone the mean falls half the time, so only a fall outside its interval counts.
  const kit::Statistics fall = kit::statistics_of(kit::values_of(runs, "fall"));
  lab.expect("fall, against its 95% interval", fall.mean, kit::below(fall.half_width), kSource);
}

/// What is asked of each height of hierarchy, and what our prototype gave.
struct Target {
  double fewest_trials, last_trials_below;
  double reference_first, reference_last;
};
constexpr std::array<Target, 3> kTargets{
    {{1, 1.5, 12.4, 1.1}, {4, 6, 736, 4.2}, {13, 20, 4579, 13.9}}};

Runs runs_of(Lab& lab, std::string_view scheme, std::size_t levels, double coordination) {
  // The user's `random` stands, since it is how learning is switched off.
  if (lab.setup({}).conditions<Conditions>().traits.scheme == Scheme::kRandom) scheme = "random";
  return for_each_seed(
      lab,
      {fmt::format("hclsa.scheme={}", scheme), fmt::format("hclsa.levels={}", levels),
       fmt::format("hclsa.coordination={}", coordination)},
      [](const Conditions& conditions, std::uint64_t seed) {
        return with_extremes(outcome_of(conditions, seed));
      });
}

template <std::size_t kLevels>
void tutorial_scheme(Lab& lab) {
  const Runs runs = runs_of(lab, "tutorial", kLevels, 1);
  expect_none_give_up(lab, runs);
  expect_always(lab, runs, "probability", kit::exactly(1), learning(kSource));
  expect_always(lab, runs, "entropy", kit::exactly(0), learning(kSource));
  // The source gives the figure for one level and for two.
  expect_always(lab, runs, "later trials", kit::exactly(kTargets[kLevels - 1].fewest_trials),
                learning(kLevels < 3 ? kSource : kOurs));
}

template <std::size_t kLevels>
void expectation_scheme(Lab& lab) {
  const Target& target = kTargets[kLevels - 1];
  const Runs runs = runs_of(lab, "expectation", kLevels, 1);
  expect_none_give_up(lab, runs);
  lab.expect("mean final probability", kit::mean_of(runs, "probability"), kit::above(0.94),
             learning(kOurs));
  lab.expect("most probability", most_of(runs, "most probability"), kit::below(1));
  lab.expect("mean final entropy", kit::mean_of(runs, "entropy"), kit::below(0.15),
             learning(kOurs));
  lab.note("trials, first interaction", kit::mean_of(runs, "first_trials"), target.reference_first);
  lab.note("trials, last interaction", kit::mean_of(runs, "last_trials"), target.reference_last);
  lab.expect("trials, last interaction", kit::mean_of(runs, "last_trials"),
             kit::below(target.last_trials_below), learning(kOurs));
}

/// How far the figure `name` of `more` lies above that of `fewer`, seed by seed.
kit::Statistics lead_of(const Runs& more, const Runs& fewer, const std::string& name) {
  std::vector<double> leads;
  for (std::size_t i = 0; i < kSeeds; ++i) {
    if (more[i].contains(name) && fewer[i].contains(name))
      leads.push_back(more[i].at(name) - fewer[i].at(name));
  }
  return kit::statistics_of(leads);
}

void coordination_effects(Lab& lab) {
  double gave_up = 0;
  const auto runs_at = [&](double coordination, double rows, std::optional<double> trials) {
    Runs runs = runs_of(lab, "expectation", 3, coordination);
    gave_up += sum_of(runs, "findings");
    lab.note(fmt::format("rows at {}", coordination), kit::mean_of(runs, "rows"), rows);
    if (trials)
      lab.note(fmt::format("trials at {}", coordination), kit::mean_of(runs, "trials"), *trials);
    return runs;
  };
  const Runs top_down = runs_at(0, 542, 7865);
  const Runs low = runs_at(0.4, 391, std::nullopt);
  const Runs high = runs_at(0.7, 339, 5551);
  const Runs bottom_up = runs_at(1, 302, 5058);
  lab.expect("runs that gave up", gave_up, kit::exactly(0), learning(kOurs));
  lab.expect("rows at 0 over rows at 1",
             kit::mean_of(top_down, "rows") / kit::mean_of(bottom_up, "rows"), kit::at_least(1.4),
             kSource);

  const kit::Claim elusive = learning(kit::kElusive);
  const kit::Statistics saved = std::min(
      {lead_of(top_down, high, "trials"), lead_of(low, high, "trials"),
       lead_of(bottom_up, high, "trials")},
      [](const auto& a, const auto& b) { return a.mean - a.half_width < b.mean - b.half_width; });
  lab.expect("fastest at 0.7: trials saved, against its 95% interval", saved.mean,
             kit::above(saved.half_width), elusive);
  lab.expect("very slow below 0.5: trials at 0 or 0.4 over those at 0.7",
             std::min(kit::mean_of(top_down, "trials"), kit::mean_of(low, "trials")) /
                 kit::mean_of(high, "trials"),
             kit::at_least(2), elusive);
  const kit::Statistics rise = lead_of(bottom_up, top_down, "probability");
  lab.expect("probability: rise from 0 to 1, against its 95% interval", rise.mean,
             kit::above(rise.half_width), elusive);
}

Figures with_doubled_delays(const Conditions& conditions, std::uint64_t seed) {
  Conditions slower = conditions;
  for (const DelaySetting& setting : kDelaySettings) slower.traits.delays.*setting.member *= 2;
  Outcome usual = outcome_of(conditions, seed);
  Outcome slow = outcome_of(slower, seed);
  for (Outcome* outcome : {&usual, &slow}) outcome->figures.erase("elapsed_us");
  Figures figures{
      {"changed", usual.history == slow.history && usual.figures == slow.figures ? 0 : 1}};
  widen(figures, "ratio of elapsed times",
        static_cast<double>(slow.elapsed.count()) / static_cast<double>(usual.elapsed.count()));
  return figures;
}

void doubled_delays(Lab& lab) {
  const Runs runs = for_each_seed(lab, {}, with_doubled_delays);
  lab.expect("runs with any figure changed", sum_of(runs, "changed"), kit::exactly(0));
  expect_always(lab, runs, "ratio of elapsed times", kit::exactly(2));
}

}  // namespace

std::vector<kit::AcceptanceItem> acceptance() {
  return {{"random, 1 level", random_scheme},
          {"tutorial, 1 level", tutorial_scheme<1>},
          {"tutorial, 2 levels", tutorial_scheme<2>},
          {"tutorial, 3 levels", tutorial_scheme<3>},
          {"expectation, 1 level", expectation_scheme<1>},
          {"expectation, 2 levels", expectation_scheme<2>},
          {"expectation, 3 levels", expectation_scheme<3>},
          {"coordination", coordination_effects},
          {"doubled delays", doubled_delays}};
}

}  // namespace frogsim::hclsa
