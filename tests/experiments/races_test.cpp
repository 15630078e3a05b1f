// The proof over a tolerance, held to engines that know nothing of it.

#include <fmt/format.h>

#include "modules/kit/random.h"
#include "src/experiments/batch/variant_runner.h"
#include "src/experiments/ruling.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Gates of unequal speed, with a tau, a mu and a cycle that are near their limits.
std::vector<std::string> random_settings(kit::Random& random) {
  const auto time = [&](std::size_t least, std::size_t most) {
    return fmt::format("{}ps", least + random.below(most - least));
  };
  std::vector<std::string> settings{
      "delay.tau=" + time(8000, 25'000), "delay.mu=" + time(45'000, 110'000),
      "cycle.b_fall=" + time(0, 12'000), fmt::format("delay.spread={}%", 2 + random.below(25U)),
      random.chance(0.3) ? "delay.model=transport" : "delay.model=inertial"};
  const bool is_skewed = random.chance(0.25);
  for (const std::string kind : {"C", "MIN", "MAX", "P", "E", "S", "SI", "MEM", "T"}) {
    settings.push_back(fmt::format("delay.{}={}", kind, time(500, 3000)));
    if (is_skewed) settings.push_back(fmt::format("fall.{}={}", kind, time(500, 3000)));
  }
  if (random.chance(0.3)) settings.push_back(fmt::format("delay.die={}%", 1 + random.below(20U)));
  if (random.chance(0.3)) settings.push_back("cycle.off=" + time(100'000, 300'000));
  if (random.chance(0.2)) settings.emplace_back("tstar.netlist=repaired");
  return settings;
}

/// Fails the test if a corner fails within the tolerance. It starts from one that fails far
/// outside, and flips elements for as long as that lets it come closer.
void climb(const VariantRunner& runner, const Tolerance& tolerance, kit::Random& random) {
  constexpr int kWhole = 20;
  std::vector<bool> is_slow(2 * tolerance.typical.size() + 1);
  const auto fails_at = [&](int reach) {
    Delays delays = tolerance.typical;
    const Value die = is_slow.back() ? tolerance.die.most : tolerance.die.least;
    for (std::size_t i = 0; i < 2 * delays.size(); ++i) {
      DelaySpec& delay = delays[net_at(i / 2)];
      const bool rises = i % 2 == 0;
      if (!rises && !delay.fall) continue;
      const auto [least, typical, most] = tolerance.of(net_at(i / 2), rises);
      const Time time = typical + ((is_slow[i] ? most : least) - typical) * reach / kWhole;
      (rises ? delay.time : *delay.fall) = scaled(std::max(time, typical / 20), die);
    }
    return !runner.judge(delays).passes();
  };
  int reach = kWhole;
  for (; reach < 5 * kWhole && !fails_at(reach); ++reach)
    std::generate(is_slow.begin(), is_slow.end(), [&] { return random.chance(0.5); });
  for (std::size_t i = 0; i < 3 * is_slow.size() && reach > kWhole && reach < 5 * kWhole; ++i) {
    is_slow[i % is_slow.size()].flip();
    if (!fails_at(reach)) is_slow[i % is_slow.size()].flip();
    while (reach > kWhole && fails_at(reach - 1)) --reach;
  }
  EXPECT_GT(reach, kWhole);
}

struct Tally {
  int proved = 0, refuted = 0, undecided = 0;
};

void cross_check(std::uint64_t seed, std::uint64_t samples, Tally& tally) {
  kit::Random random{seed};
  const std::vector<std::string> settings = random_settings(random);
  SCOPED_TRACE(testing::PrintToString(settings));
  const Design design = with_settings(Design{Job{"chain"}}, settings);
  const Dies dies = Dies::of(design);
  Monitor monitor;
  const Ruling ruling = rule_on(dies, Coverage::kOwnInput, monitor);
  ruling.confirm_on_systemc();
  const bool is_proved = ruling.result.passes();
  ++(is_proved ? tally.proved
               : (ruling.result.kind == kUndecided ? tally.undecided : tally.refuted));

  const std::optional<Races> races = races_of(design, dies.tolerance, monitor);
  if (!races || !races->is_complete()) return;
  const VariantRunner runner{design, dies.tolerance.typical};
  const DelaySampler sampler{design.netlist(), dies.tolerance};
  for (std::uint64_t sample = 0; sample < samples; ++sample) {
    const Delays die = sampler.draw(sample);
    const bool fails = !runner.judge(die).passes();
    ASSERT_FALSE(fails && is_proved) << "sample " << sample;
    ASSERT_EQ(races->may_fail(die), fails) << "sample " << sample;
  }
  if (is_proved) climb(runner, dies.tolerance, random);
}

Tally cross_check(std::uint64_t settings, std::uint64_t samples) {
  Tally tally;
  for (std::uint64_t seed = 0; seed < settings; ++seed) cross_check(seed, samples, tally);
  fmt::print("{} proved, {} refuted, {} undecided\n", tally.proved, tally.refuted, tally.undecided);
  return tally;
}

TEST(Races, AgreeWithTheEngineOnEverySampleAndClimbedCorner) {
  isolated([] {
    const Tally tally = cross_check(24, 200);
    EXPECT_GE(tally.proved, 6);
    EXPECT_GE(tally.refuted, 6);
    EXPECT_LE(tally.undecided, 1);
  });
}

// The figures in docs/signoff.md. It takes minutes: --gtest_also_run_disabled_tests
TEST(Races, DISABLED_AgreeAtLength) {
  isolated([] { EXPECT_LE(cross_check(200, 10'000).undecided, 10); });
}

TEST(Races, ClearNoDieOfTheWholeMachineThatFails) {
  isolated([] {
    const Design design =
        with_settings(Design{Job{"frog"}}, {"world.trials=30", "delay.spread=42%"});
    const Tolerance tolerance = delay_table_of(design).tolerance;
    Monitor monitor;
    const Races races = races_of(design, tolerance, monitor).value();
    ASSERT_TRUE(races.is_complete());
    const VariantRunner runner{design, tolerance.typical};
    const DelaySampler sampler{design.netlist(), tolerance};
    int failures = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const Delays die = sampler.draw(seed);
      const bool fails = !runner.judge(die).passes();
      EXPECT_EQ(races.may_fail(die), fails) << "seed " << seed;
      failures += fails ? 1 : 0;
    }
    EXPECT_THAT(failures, testing::AllOf(testing::Gt(5), testing::Lt(55)));
  });
}

}  // namespace
}  // namespace frogsim::test
