#include "testbench/rat/evolution.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

const Arguments kSweep{"sweep", "rat", "--vary", "rat.delay=2,64", "--seeds", "20"};

TEST(Rat, EatsLessWithLongAxons) {
  const Report report = report_of(Sandbox{}, kSweep);
  EXPECT_GT(std::stod(report["points"][0].at("low")), std::stod(report["points"][1].at("high")));
}

TEST(Rat, SweepsAlikeHoweverTheWorkIsSplit) {
  const Sandbox sandbox;
  const std::string whole = sandbox.frogsim(kSweep + Arguments{"--jobs", "1"}).out;
  EXPECT_EQ(sandbox.frogsim(kSweep + Arguments{"--jobs", "3"}).out, whole);
  for (const std::string part : {"1", "2"})
    sandbox.write(
        part, sandbox.frogsim(kSweep + Arguments{"--shard", part + "/2", "--format", "json"}).out);
  EXPECT_EQ(sandbox.frogsim(kSweep + Arguments{"--merge", "2", "1"}).out, whole);
  EXPECT_EQ(sandbox.frogsim(kSweep + Arguments{"--merge", "1", "1"}).status, 2);
}

TEST(Rat, PartsFromTheReferenceOnceItsGatesCannotSettle) {
  const Sandbox sandbox;
  EXPECT_EQ(sandbox.frogsim({"run", "rat", "--set", "rat.gate_delay=12.5ns"}).status, 0);
  const Report slow = report_of(sandbox, {"run", "rat", "--set", "rat.gate_delay=12.501ns"});
  EXPECT_EQ(slow.status, 1);
  EXPECT_THAT(slow.kinds(), ElementsAre("mismatch"));
}

TEST(Rat, RefusesBadParametersWithTheirLimits) {
  const Finished run = Sandbox{}.frogsim({"sweep", "rat", "--vary", "rat.delay=2,0,4"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("rat.delay: \"0\" is not a whole number from 1 to 10000"));
}

TEST(Rat, ReadsAGenomeMostSignificantBitFirst) {
  const rat::Traits traits = rat::expressed(rat::Genome{0b111'0001'000'110'001'0110'010'010}, {});
  for (const auto& [got, wanted] :
       {std::pair{traits.walk, rat::Traits{}.walk}, std::pair{traits.turn, rat::Traits{}.turn}}) {
    EXPECT_THAT((std::vector{got.period, got.threshold, got.up, got.response}),
                ElementsAre(wanted.period, wanted.threshold, wanted.up, wanted.response));
  }
}

TEST(Rat, ImprovesUnderTheGeneticSearch) {
  const auto means = report_of(Sandbox{}, {"run", "rat", "--set", "rat.generations=15"})
                         .column("generations", "mean");
  ASSERT_EQ(means.size(), 15U);
  EXPECT_GT(std::stod(means.back()), std::stod(means.front()));
}

TEST(Rat, RefusesNeuronSettingsThatTheSearchWouldOverwrite) {
  EXPECT_THAT(
      Sandbox{}
          .frogsim(Arguments{"run", "rat"} + set({"rat.generations=2", "rat.walk_period=3"}))
          .err,
      HasSubstr("leave those settings out"));
}

}  // namespace
}  // namespace frogsim::test
