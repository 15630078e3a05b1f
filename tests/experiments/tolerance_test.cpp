// Real delays, and what the verbs say over a tolerance.

#include <fmt/format.h>

#include "tests/support/conditions.h"
#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using Wave = ParsedVcd::Wave;

/// What one BUFF makes of a timed script, with times counted from its first change.
Wave buffered(const std::string& rows, const Arguments& delays) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(a)\nOUTPUT(y)\ny = BUFF(a)\n");
  sandbox.write("s.csv", "time,a\n" + rows);
  const Finished finished =
      sandbox.frogsim(Arguments{"run", "n.bench", "s.csv", "--vcd", "x.vcd"} + set(delays));
  EXPECT_EQ(finished.err, "");
  const ParsedVcd vcd{sandbox.read("x.vcd")};
  Wave wave = vcd.waves.at("n.y");
  wave.erase(wave.begin());
  for (ParsedVcd::Point& point : wave) point.time -= vcd.waves.at("n.a").at(1).time;
  return wave;
}

TEST(RiseAndFall, GoByTheResultBefore) {
  const Arguments delays{"rise.BUFF=5ns", "fall.BUFF=2ns"};
  EXPECT_EQ(buffered("100ns,.3\n110ns,.8\n120ns,.4\n", delays),
            (Wave{{5ns, 0.3_v}, {15ns, 0.8_v}, {22ns, 0.4_v}}));
  // 0.8 never arrives, and the net goes up by a result that fell.
  EXPECT_EQ(buffered("100ns,.8\n101ns,.3\n", delays), (Wave{{3ns, 0.3_v}}));
}

TEST(RiseAndFall, AResultThatOvertakesOthersReplacesJustThose) {
  const Arguments delays{"rise.BUFF=5ns", "fall.BUFF=2ns", "delay.model=transport"};
  EXPECT_EQ(buffered("100ns,.5\n103ns,.9\n104ns,.2\n", delays), (Wave{{5ns, 0.5_v}, {6ns, 0.2_v}}));
  EXPECT_EQ(buffered("100ns,.5\n103ns,0\n", delays), Wave{});
}

TEST(RiseAndFall, ExplainFollowsEachDirection) {
  const Report report =
      report_of(Sandbox{}, Arguments{"explain", "chain", "--net", "tstar1.block4.c4"} +
                               set({"rise.gates=1ns", "fall.gates=0.7ns"}));
  EXPECT_EQ(report["chain"].front().at("element"), "INPUT");
  EXPECT_THAT(report.column("chain", "delay_ps"), testing::IsSupersetOf({"700", "1000"}));
}

/// The longest path through a NOT that drives two inputs, and an AND.
std::string longest_path(const Arguments& delays) {
  const Sandbox sandbox;
  sandbox.write("n.bench",
                "INPUT(a)\nOUTPUT(y)\nn = NOT(a)\nb = BUFF(a)\nc = OR(n, b)\n"
                "OUTPUT(c)\ny = AND(n, a)\n");
  return report_of(sandbox, Arguments{"paths", "n.bench", "--from", "a", "--to", "y"} + set(delays))
      .column("steps", "arrival_ps")
      .back();
}

TEST(Tolerance, EachKindOfSettingMovesItsBounds) {
  EXPECT_EQ(longest_path({"delay.C=1ns:2ns:5ns", "delay.corner=max"}), "6000");
  EXPECT_EQ(longest_path({"delay.C=1ns:2ns:5ns", "delay.spread=10%", "delay.corner=min"}), "1900");
  EXPECT_EQ(longest_path({"spread.NOT=50%", "delay.spread=10%", "delay.corner=max"}), "2600");
  EXPECT_EQ(longest_path({"delay.die=20%", "delay.spread=10%", "delay.corner=max"}), "2640");
  EXPECT_EQ(longest_path({"delay.die=20%", "delay.die_corner=min"}), "1600");
  EXPECT_EQ(longest_path({"delay.per_fanout=100ps"}), "2200");
  EXPECT_EQ(longest_path({"fall.C=3ns"}), "4000");
  EXPECT_EQ(longest_path({"fall.C=3ns", "instance.n.n=2ns"}), "3000");
  EXPECT_EQ(longest_path({"corner.n.n=1ns/7ns"}), "8000");
}

TEST(Tolerance, BadOnesAreRefused) {
  for (const auto& [setting, cause] : Record{{"delay.MEM=3ns:2ns:5ns", "out of order"},
                                             {"rise.C=1ns:2ns", "MIN:TYP:MAX"},
                                             {"delay.die=100%", "less than 100%"},
                                             {"spread.MEM=100%", "less than 100%"},
                                             {"spread.MEN=5%", "unknown key"}}) {
    const Finished finished = Sandbox{}.frogsim({"run", "chain", "--set", setting});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(cause));
  }
}

TEST(Tolerance, OneDieIsCalledThat) {
  const Sandbox sandbox;
  for (const char* command :
       {"run chain", "verify chain --set seed=1", "margins chain --set seed=1",
        "sweep chain --vary delay.mu=30ns,40ns"}) {
    EXPECT_THAT(sandbox.shell(fmt::format("frogsim {} --set spread.mu=5%", command)).out,
                HasSubstr("the one die of seed 1"));
  }
}

struct KnownEdge {
  const char* settings;
  const char *proved, *refuted, *kind;
};

class KnownEdges : public testing::TestWithParam<KnownEdge> {};

TEST_P(KnownEdges, AreProvedOnOneSideAndRefutedOnTheOther) {
  const auto [settings, proved, refuted, kind] = GetParam();
  const Sandbox sandbox;
  sandbox.write("s.csv", std::string{kind} == "nbhood-leaked" ? "op,a1,a2,b\nwrite,.8,.7,.6"
                                                              : "op,a1,b\nwrite,.8,.6");
  sandbox.write("parts.toml", settings);
  const auto verify_at = [&](const std::string& spread) {
    return report_of(sandbox, {"verify", "chain", "s.csv", "--config", "parts.toml", "--set",
                               "delay.spread=" + spread});
  };
  const Report within = verify_at(proved);
  EXPECT_EQ(within.status, 0);
  EXPECT_EQ(within.fields.at("delays"), "for every delay within the tolerance");
  const Report beyond = verify_at(refuted);
  ASSERT_EQ(beyond.status, 1);
  EXPECT_EQ(beyond["findings"].at(0).at("kind"), kind);
  const Finished replay = sandbox.shell(beyond["findings"].at(0).at("command"));
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.out, HasSubstr(kind));
}

INSTANTIATE_TEST_SUITE_P(
    Chain, KnownEdges,
    testing::Values(
        KnownEdge{"", "21.5%", "21.6%", "nbhood-leaked"},
        KnownEdge{"delay = {tau = '12ns', mu = '54ns'}\ncycle.b_fall = '0ns'", "19.9%", "20%",
                  "block5-copy"},
        KnownEdge{"delay = {S = '2ns', MEM = '3ns', E = '.5ns', MIN = '5ns', MAX = '2ns', "
                  "SI = '5ns', T = '3ns', tau = '20ns', mu = '140ns', model = 'transport'}\n"
                  "cycle.b_fall = '4ns'",
                  "8.6%", "8.8%", "block5-copy"},
        KnownEdge{"delay = {MEM = '5ns', MIN = '2ns', C = '.5ns', SI = '2ns', P = '3ns', "
                  "T = '5ns', tau = '20ns', mu = '110ns'}\ncycle.b_fall = '1ns'",
                  "18.4%", "18.6%", "block5-copy"}));

TEST(Tolerance, TheWholeMachineIsRefutedAtACornerThatReplays) {
  const Sandbox sandbox;
  const Arguments job = Arguments{"verify", "frog"} + set({"world.trials=12", "chain.length=2"});
  EXPECT_EQ(sandbox.frogsim(job + set({"delay.spread=15%", "delay.die=10%"})).status, 0);
  const Report report = report_of(sandbox, job + set({"delay.spread=25%"}));
  ASSERT_EQ(report.status, 1);
  EXPECT_EQ(sandbox.shell(report["findings"].at(0).at("command")).status, 1);
}

TEST(Tolerance, ALongChainFarPastItsEdgeIsRefuted) {
  const Report report = report_of(
      Sandbox{}, Arguments{"verify", "chain"} + set({"chain.length=40", "delay.spread=50%"}));
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.column("findings", "check"), Contains("races"));
}

TEST(Tolerance, WhatMovesOnlyAfterTheSampleDoesNotSpoilIt) {
  const Sandbox sandbox;
  const Arguments job = Arguments{"verify", "chain"} + set({"delay.spread=10%"});
  EXPECT_EQ(sandbox.frogsim(job + set({"cycle.nbhood_fall=-1ns"})).status, 0);
  // The datasheet's shortest cycle.
  EXPECT_EQ(sandbox.frogsim(job + set({"cycle.on=102.3ns", "cycle.off=66.401ns"})).status, 0);
  const Finished shorter = sandbox.frogsim(job + set({"cycle.on=102.299ns"}));
  EXPECT_EQ(shorter.status, 1);
  EXPECT_THAT(shorter.out, testing::EndsWith(" checks passed.\n"));
}

TEST(Tolerance, TheOutputEOfALoneElementMustOutlastTheSample) {
  const Sandbox sandbox;
  const auto status = [&](const Arguments& settings) {
    return sandbox.frogsim(Arguments{"verify", "tstar"} + set(settings)).status;
  };
  EXPECT_EQ(status({"cycle.nbhood_fall=-30.999ns"}), 0);
  EXPECT_EQ(status({"cycle.nbhood_fall=-31ns"}), 1);
  EXPECT_EQ(status({"cycle.nbhood_fall=-27.899ns", "delay.spread=10%"}), 0);
  EXPECT_EQ(status({"cycle.nbhood_fall=-27.9ns", "delay.spread=10%"}), 1);
}

TEST(Tolerance, WhatCannotBeFollowedIsUndecided) {
  const Sandbox sandbox;
  const Finished instant =
      sandbox.frogsim(Arguments{"verify", "chain"} + set({"delay.spread=1%", "delay.P=0ns"}));
  EXPECT_EQ(instant.status, 3);
  EXPECT_THAT(instant.out, HasSubstr("no delay at all"));
  EXPECT_EQ(sandbox
                .frogsim(Arguments{"verify", "chain"} +
                         set({"delay.spread=1%", "check.min_pulse.*.e=1ps"}))
                .status,
            3);
}

TEST(Tolerance, ANetlistMustSettleOnTheSlowestDie) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(a)\nOUTPUT(y)\nn = NOT(a)\ny = NOT(n)\n");
  const Arguments job = Arguments{"verify", "n.bench"} + set({"delay.spread=10%"});
  EXPECT_EQ(sandbox.frogsim(job + set({"cycle.on=2200ps"})).status, 0);
  EXPECT_EQ(sandbox.frogsim(job + set({"cycle.on=2199ps"})).status, 1);
}

TEST(Tolerance, MarginsHoldThroughoutIt) {
  const Report report = report_of(
      Sandbox{}, Arguments{"margins", "chain", "--vary", "delay.tau=1ns:9ns", "--points", "5"} +
                     set({"delay.gates=0.9ns:1ns:1.1ns"}));
  // In a first write the visuals can match 1 ns before the taste, which opens an m4 of up to 1 ns.
  // It shuts four slow gates and that delay after s3, and a fast s5 swallows less than 0.9 ns. So
  // the worst die is no corner of the tolerance.
  EXPECT_EQ(report["safe"].at(0).at("from_ps"), "4501");
}

TEST(Tolerance, BoundsThatAreVariedKeepTheirProportions) {
  const Sandbox sandbox;
  const Arguments mu = set({"delay.mu=15ns:30ns:45ns"});
  const Arguments margins{"margins", "chain", "--vary", "delay.mu=30ns:50ns", "--points", "3"};
  EXPECT_EQ(report_of(sandbox, margins + mu)["safe"].at(0).at("from_ps"), "38002");
  sandbox.frogsim(Arguments{"margins", "tstar", "--write-config", "c.toml"} + mu);
  EXPECT_THAT(sandbox.read("c.toml"), testing::ContainsRegex("delay.mu = .*ns:.*ns:.*ns"));
}

TEST(Tolerance, MarginsThatCannotBeProvedAreUndecided) {
  const Arguments job = Arguments{"margins", "tstar"} + set({"delay.spread=1%", "delay.P=0ns"});
  EXPECT_EQ(Sandbox{}.frogsim(job).status, 3);
  EXPECT_EQ(
      Sandbox{}.frogsim(job + Arguments{"--vary", "delay.tau=7ns:9ns", "--points", "2"}).status, 3);
}

TEST(SignOff, WritesOnlyWhatVerifyProves) {
  const Sandbox sandbox;
  const Arguments job = Arguments{"tstar"} + set({"delay.gates=3ns", "delay.spread=25%"});
  const Arguments write{"margins", "--write-config", "c.toml"};
  EXPECT_EQ(sandbox.frogsim(write + job + Arguments{"--guard", "80%"}).status, 1);
  EXPECT_THAT(sandbox.files(), IsEmpty());
  EXPECT_EQ(sandbox.frogsim(write + job + set({"cycle.on=1ps", "cycle.b_fall=-50ns"})).status, 0);
  EXPECT_EQ(sandbox.frogsim(Arguments{"verify", "--config", "c.toml"} + job).status, 0);
}

TEST(SignOff, WorksAroundADelayThatAnotherKeyFixes) {
  const Sandbox sandbox;
  const Arguments job = Arguments{"chain"} + set({"rise.mu=30ns", "delay.spread=10%"});
  EXPECT_EQ(
      sandbox.frogsim(Arguments{"margins"} + job + Arguments{"--write-config", "t.toml"}).status,
      0);
  EXPECT_EQ(sandbox.frogsim(Arguments{"verify"} + job + Arguments{"--config", "t.toml"}).status, 0);
}

TEST(Yield, ARequirementGoesByTheIntervalsLowerEnd) {
  const Sandbox sandbox;
  const auto require = [&](const char* least, const char* spread, const char* samples) {
    return report_of(sandbox, {"yield", "chain", "--require", least, "--samples", samples, "--set",
                               std::string{"delay.spread="} + spread});
  };
  EXPECT_EQ(require("99.9%", "10%", "1000").status, 1);
  EXPECT_EQ(require("99.9%", "10%", "5000").status, 0);
  const Report some_fail = require("80%", "40%", "1000");
  EXPECT_NE(some_fail["yield"].at(0).at("failures"), "0");
  EXPECT_EQ(some_fail.status, 0);
  EXPECT_EQ(some_fail.fields.at("ok"), "true");
}

}  // namespace
}  // namespace frogsim::test
