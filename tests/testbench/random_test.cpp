// Seeded random scripts and worlds, against the reference model.

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <random>

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using Choices = std::vector<std::string>;

const Choices kVisuals{"0.05", "0.3", "0.5",       "0.53", "0.55",
                       "0.56", "0.8", "0.8499999", "0.85", "1"};
const Choices kAnyVisuals = kVisuals + Choices{"0", "0.0000001", "0.04"};
/// Two tastes, near misses of each, and one too weak to write.
const Choices kTastes{"0.4999999", "0.5", "0.54", "0.96", "1"};
const Choices kAnyTastes = kTastes + Choices{"0.55", "0.7"};
const Choices kFaults{"nbhood-held", "zero-visual", "faint-visuals", "third-taste",
                      "product-truncated"};

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}
  std::size_t below(std::size_t bound) { return random_() % bound; }
  std::string pick(const Choices& choices, std::size_t count = 1) {
    Choices picked;
    while (picked.size() < count) picked.push_back(choices[below(choices.size())]);
    return fmt::format("{}", fmt::join(picked, ","));
  }
  Arguments delays() {
    return {"delay.model=" + pick({"inertial", "transport"}), "delay.spread=" + pick({"0%", "5%"}),
            fmt::format("seed={}", below(1000)), fmt::format("chain.length={}", 1 + below(5))};
  }

 private:
  std::mt19937 random_;
};

std::string random_script(Dice& sampler_of_delays, bool may_meet_faults) {
  const std::size_t visuals = 1 + sampler_of_delays.below(4);
  std::string script = "op,b,nbhood";
  for (std::size_t i = 1; i <= visuals; ++i) script += fmt::format(",a{}", i);
  Choices patterns;
  while (patterns.size() < 6)
    patterns.push_back(sampler_of_delays.pick(may_meet_faults ? kAnyVisuals : kVisuals, visuals));
  const Choices nbhood =
      Choices{"", "", "", "", "0", "1"} + (may_meet_faults ? Choices{"hold"} : Choices{});
  for (int row = 0; row < 40; ++row) {
    script += sampler_of_delays.below(3) == 0
                  ? "\nread,"
                  : "\nwrite," + sampler_of_delays.pick(may_meet_faults ? kAnyTastes : kTastes);
    script += ',' + sampler_of_delays.pick(nbhood);
    script += ',' + sampler_of_delays.pick(patterns);
  }
  return script;
}

std::string random_world(Dice& sampler_of_delays, bool may_meet_faults) {
  const std::size_t visuals = 1 + sampler_of_delays.below(6);
  const std::size_t regions = 1 + sampler_of_delays.below(visuals > 4 ? 2 : 4);
  std::string world =
      fmt::format("world = {{trials = 60, seed = {}, ", sampler_of_delays.below(1000));
  world += fmt::format("decay = {}}}\n", sampler_of_delays.pick({"0", "0.0005", "0.05"}));
  for (int stimulus = 0; stimulus < 5; ++stimulus) {
    Choices probability(regions, "0");
    const std::size_t first = sampler_of_delays.below(regions);
    const std::size_t second = sampler_of_delays.below(regions);
    probability[first] = "0.1";
    probability[second] = first == second ? "0.2" : "0.1";
    world += fmt::format("[[stimulus]]\nname = 's{}'\nprobability = [{}]\nvisuals = [{}]\n",
                         stimulus, fmt::join(probability, ","),
                         sampler_of_delays.pick(may_meet_faults ? kAnyVisuals : kVisuals, visuals));
    world += sampler_of_delays.pick({"good", "good", "bad", "pain"});
    world += " = " + sampler_of_delays.pick(may_meet_faults ? kAnyTastes : kTastes) + '\n';
  }
  return world;
}

TEST(RandomScripts, AgreeWithTheReference) {
  for (unsigned seed = 1; seed <= 150; ++seed) {
    Dice sampler_of_delays{seed};
    const std::string script = random_script(sampler_of_delays, /*may_meet_faults=*/false);
    EXPECT_THAT(
        run_on(seed % 5 == 0 ? "memory" : "chain", script, sampler_of_delays.delays()).kinds(),
        IsEmpty())
        << "seed " << seed;
  }
}

TEST(RandomScripts, ReportNothingButTheListedFaults) {
  std::set<std::string> seen;
  for (unsigned seed = 1; seed <= 300; ++seed) {
    Dice sampler_of_delays{seed};
    const std::string script = random_script(sampler_of_delays, /*may_meet_faults=*/true);
    const std::set<std::string> kinds = run_on("chain", script, sampler_of_delays.delays()).kinds();
    EXPECT_THAT(kinds, testing::IsSubsetOf(kFaults)) << "seed " << seed;
    seen.insert(kinds.begin(), kinds.end());
  }
  EXPECT_THAT(seen, testing::IsSupersetOf(kFaults));
}

TEST(RandomWorlds, AgreeWithTheReferenceOrReportAListedFault) {
  for (unsigned seed = 1; seed <= 40; ++seed) {
    Dice sampler_of_delays{seed};
    const bool may_meet_faults = seed % 2 == 0;
    const std::string world = random_world(sampler_of_delays, may_meet_faults);
    EXPECT_THAT(run_on("frog", world, sampler_of_delays.delays()).kinds(),
                testing::IsSubsetOf(may_meet_faults ? kFaults : Choices{}))
        << "seed " << seed;
  }
}

TEST(RandomLevels, MisAndMiuAgreeWithTheReference) {
  const Choices levels{"0",         "0",    "0.45", "0.4999999", "0.5",
                       "0.5499999", "0.55", "0.6",  "0.95",      "1"};
  Dice sampler_of_delays{1};
  std::string mis = "g,b,p";
  std::string miu = "g1,b1,p1,g2,b2,p2,g3,b3,p3,g4,b4,p4";
  for (int row = 0; row < 2000; ++row) {
    mis += '\n' + sampler_of_delays.pick(levels, 3);
    miu += '\n' + sampler_of_delays.pick(levels, 12);
  }
  EXPECT_EQ(run_on("mis", mis).status, 0);
  EXPECT_EQ(run_on("miu", miu).status, 0);
}

}  // namespace
}  // namespace frogsim::test
