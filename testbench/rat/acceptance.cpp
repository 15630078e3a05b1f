#include "testbench/rat/acceptance.h"

#include <fmt/format.h>

#include <algorithm>

#include "testbench/kit/lab.h"
#include "testbench/rat/evolution.h"
#include "testbench/rat/life.h"

namespace frogsim::rat {
namespace {

using kit::kOurs;
using kit::kSource;
using kit::Lab;
using Ticks = std::vector<int>;

constexpr std::size_t kSeeds = 200;

/// The ticks at which things happened in one life.
struct Diary {
  Ticks spikes, walk_arrivals, turn_arrivals, walks, turns;
  int lifetime = 0;
};

Diary diary_of(const Lab& lab, const std::vector<std::string>& assignments) {
  Life life{lab.setup(assignments).conditions<Conditions>(), lab.setup({}).load().seed};
  Diary diary;
  while (!life.is_over()) {
    const State before = life.state();
    life.tick();
    const auto enter = [&](Ticks& ticks, bool happened) {
      if (happened) ticks.push_back(life.age());
    };
    enter(diary.spikes, life.rat().input.spike.read());
    enter(diary.walk_arrivals, life.rat().walk_axon.out.read());
    enter(diary.turn_arrivals, life.rat().turn_axon.out.read());
    enter(diary.walks, life.state().position != before.position);
    enter(diary.turns, life.state().heading != before.heading);
  }
  diary.lifetime = life.age();
  return diary;
}

/// "99: at 10, then every 8", which says all there is to say of evenly spaced ticks.
std::string rhythm_of(const Ticks& ticks) {
  if (ticks.size() < 2) return ticks.empty() ? "none" : fmt::format("1: at {}", ticks[0]);
  const int gap = ticks[1] - ticks[0];
  const bool is_even =
      std::ranges::adjacent_find(ticks, [&](int a, int b) { return b - a != gap; }) == ticks.end();
  return fmt::format("{}: at {}, then {}", ticks.size(), ticks[0],
                     is_even ? fmt::format("every {}", gap) : "unevenly");
}

void seeing_nothing(Lab& lab) {
  const Diary diary = diary_of(lab, {"rat.sight=blind", "rat.ticks=800", "rat.metabolism=0"});
  lab.expect_text("input spikes", rhythm_of(diary.spikes), "100: at 8, then every 8", kSource);
  lab.expect_text("walks", rhythm_of(diary.walks), "99: at 10, then every 8");
  lab.expect_text("turns", rhythm_of(diary.turns), "16: at 40, then every 48");
}

void seeing_always(Lab& lab) {
  const Diary diary = diary_of(lab, {"rat.sight=always", "rat.ticks=800", "rat.metabolism=0"});
  lab.expect_text("input spikes", rhythm_of(diary.spikes), "200: at 4, then every 4", kSource);
  lab.expect_text("walks", rhythm_of(diary.walks), "199: at 6, then every 4");
  lab.expect_text("turns", rhythm_of(diary.turns), "none");
}

void starving(Lab& lab) {
  lab.expect("tick of death", diary_of(lab, {"rat.density=0", "rat.ticks=5000"}).lifetime,
             kit::exactly(400));
}

void long_axons(Lab& lab) {
  // The last of 200 spikes is sent at tick 800, and 8 are on their way at once.
  const Diary diary = diary_of(lab, {"rat.sight=always", "rat.ticks=832", "rat.metabolism=0",
                                     "rat.walk_delay=32", "rat.turn_delay=32"});
  lab.expect_text("spikes sent", rhythm_of(diary.spikes), "208: at 4, then every 4");
  lab.expect_text("walk arrivals", rhythm_of(diary.walk_arrivals), "200: at 36, then every 4");
  lab.expect_text("turn arrivals", rhythm_of(diary.turn_arrivals), "200: at 36, then every 4");
}

void foraging_means(Lab& lab) {
  double findings = 0;
  const auto cheese_of = [&](const std::string& name, const std::vector<std::string>& assignments,
                             double lifetime, double cheese) {
    const std::vector<kit::Figures> runs = lab.over_seeds(kSeeds, assignments);
    findings += kit::mean_of(runs, "findings") * kSeeds;
    lab.note(name + ": lifetime", kit::mean_of(runs, "lifetime"), lifetime);
    lab.note(name + ": cheese", kit::mean_of(runs, "cheese"), cheese);
    return kit::mean_of(runs, "cheese");
  };
  const double usual = cheese_of("default", {}, 1904, 30.1);
  lab.expect("default: cheese", usual, kit::between(26, 34));
  lab.expect("blind: share of default", cheese_of("blind", {"rat.sight=blind"}, 630, 4.6) / usual,
             kit::below(0.25));
  lab.expect("turn response 0: share of default",
             cheese_of("turn response 0", {"rat.turn_response=0"}, 927, 10.5) / usual,
             kit::below(0.5), kSource);
  lab.expect("turn response +8: share of default",
             cheese_of("turn response +8", {"rat.turn_response=8"}, 614, 4.3) / usual,
             kit::below(0.25), kSource);
  const auto delayed = [&](int ticks, double lifetime, double cheese) {
    return cheese_of(
        fmt::format("delay {}", ticks),
        {fmt::format("rat.walk_delay={}", ticks), fmt::format("rat.turn_delay={}", ticks)},
        lifetime, cheese);
  };
  delayed(8, 1641, 24.8);
  delayed(16, 1442, 20.8);
  lab.expect("delay 32: share of default", delayed(32, 1248, 17.0) / usual, kit::below(0.7),
             kSource);
  delayed(64, 1130, 14.6);
  lab.expect("lives that part from the reference model", findings, kit::exactly(0), kit::kModel);
}

kit::Figures search(const Conditions& conditions, std::uint64_t seed) {
  constexpr std::uint64_t kWorlds = 5;
  const std::vector<Generation> history = evolve(conditions, seed, Monitor{});
  Conditions best = conditions;
  best.traits = expressed(history.back().best, conditions.traits);
  const auto cheese_with = [&](Sight sight) {
    best.traits.sight = sight;
    double sum = 0;
    for (std::uint64_t world = 0; world < kWorlds; ++world)
      sum += static_cast<double>(cheese_eaten(best, seed * kWorlds + world, Monitor{}));
    return sum / kWorlds;
  };
  return {
      {"first", history.front().mean_cheese},       {"late", late_cheese(history)},
      {"sighted", cheese_with(Sight::kNormal)},     {"blinded", cheese_with(Sight::kBlind)},
      {"walk_response", best.traits.walk.response}, {"turn_response", best.traits.turn.response}};
}

void evolution(Lab& lab) {
  const auto conditions = lab.setup({"rat.generations=30"}).conditions<Conditions>();
  const std::uint64_t seed = lab.setup({}).load().seed;
  const std::vector<kit::Figures> runs =
      lab.in_parallel(20, [&](std::size_t i) { return search(conditions, seed + i); });
  const auto count = [&](auto test) {
    return static_cast<double>(std::ranges::count_if(runs, test));
  };
  lab.note("cheese, first generation", kit::mean_of(runs, "first"), 3.5);
  lab.note("cheese, last five", kit::mean_of(runs, "late"), 61);
  lab.expect("runs of 20 that improved",
             count([](const kit::Figures& run) { return run.at("late") > run.at("first"); }),
             kit::at_least(18), learning(kOurs));
  lab.expect("gain", kit::mean_of(runs, "late") / kit::mean_of(runs, "first"), kit::at_least(5),
             learning(kOurs));
  lab.note("best rats: cheese", kit::mean_of(runs, "sighted"), 75);
  lab.note("best rats: cheese when blinded", kit::mean_of(runs, "blinded"), 23);
  lab.note("best rats whose spikes inhibit turning",
           count([](const kit::Figures& run) { return run.at("turn_response") < 0; }), 12);
  lab.expect("best rats of 20 whose spikes speed walking and inhibit turning",
             count([](const kit::Figures& run) {
               return run.at("walk_response") > 0 && run.at("turn_response") < 0;
             }),
             kit::at_least(18), learning(kit::kElusive));
  lab.skip("good settings share a fixed ratio", "we lack the source's settings");
}

}  // namespace

std::vector<kit::AcceptanceItem> acceptance() {
  return {{"never seeing", seeing_nothing}, {"always seeing", seeing_always},
          {"no cheese", starving},          {"32-tick axons", long_axons},
          {"200 seeds", foraging_means},    {"evolution", evolution}};
}

}  // namespace frogsim::rat
