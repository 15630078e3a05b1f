// Netlists with flip-flops: their cycle, their checks and their shortest period.

#include <fmt/format.h>

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Counts from 0 to 3 while `up` is 1. The longest path is from a flip-flop, through two gates.
struct Counter : testing::Test, Sandbox {
  Counter() {
    write(
        "n.bench",
        "INPUT(up)\nOUTPUT(q0, q1)\nq0 = DFF(d0)\nq1 = DFF(d1)\nd0 = XOR(q0, up)\ncarry = AND(q0, "
        "up)\nd1 = XOR(q1, carry)\n");
    write("s.csv", "up\n1\n1\n0\n1\n1\n1\n");
  }

  Report ask(const std::string& verb, const Arguments& options = {}) const {
    return report_of(*this, Arguments{verb, "n.bench", "s.csv"} + options);
  }
};

std::string bits(const Report& report, const std::string& output) {
  std::string text;
  for (const std::string& value : report.column("rows", output)) text += value[0];
  return text;
}

TEST_F(Counter, StartsAtZeroAndIsClockedAfterEachSample) {
  for (const char* setting : {"seed=1", "delay.gates=0", "cycle.off=3ns", "delay.spread=99.9%"}) {
    const Report report = ask("run", set({setting}) + Arguments{"--dump"});
    EXPECT_EQ(report.status, 0) << setting;
    EXPECT_EQ(bits(report, "q0"), "010010") << setting;
    EXPECT_EQ(bits(report, "q1"), "001110") << setting;
    EXPECT_THAT(report.column("dump", "holds"), ElementsAre("1.0", "0.0")) << setting;
  }
  EXPECT_EQ(ask("verify").status, 0);
}

TEST_F(Counter, HasOneShortestPeriodInPathsMarginsAndRuns) {
  const Arguments delays = set({"delay.DFF=2ns", "delay.XOR=3ns"});
  const Report paths = ask("paths", delays);
  EXPECT_EQ(paths.fields.at("shortest_period_ps"), "6001");
  EXPECT_THAT(paths.column("steps", "net"), ElementsAre("n.clock", "n.q0", "n.carry", "n.d1"));
  EXPECT_THAT(ask("margins", delays).column("limits", "limit_ps"), ElementsAre("6001"));
  EXPECT_EQ(ask("run", delays + set({"cycle.on=6001ps"})).status, 0);
  EXPECT_THAT(ask("run", delays + set({"cycle.on=6ns"})).kinds(), ElementsAre("not-settled"));
  EXPECT_THAT(
      frogsim(Arguments{"explain", "n.bench", "s.csv"} + delays + set({"cycle.on=5.5ns"})).out,
      testing::ContainsRegex("n.clock.*n.q0.*n.carry.*n.d1"));
}

TEST_F(Counter, WithATolerancePathsGivesThePeriodOfTheSlowestDie) {
  EXPECT_EQ(ask("paths", set({"delay.spread=20%"})).fields.at("shortest_period_ps"), "3601");
  EXPECT_THAT(frogsim(Arguments{"paths", "n.bench"} + set({"delay.spread=20%", "seed=1"})).out,
              HasSubstr("for the one die of seed 1"));
}

TEST_F(Counter, MarginsKeepsTheWaitAfterTheClock) {
  EXPECT_THAT(ask("margins", set({"cycle.off=2ns"})).column("limits", "limit_ps"),
              ElementsAre("1001"));
  EXPECT_EQ(ask("run", set({"cycle.off=2ns", "cycle.on=1001ps"})).status, 0);
  EXPECT_EQ(ask("run", set({"cycle.off=2ns", "cycle.on=1000ps"})).status, 1);
}

TEST_F(Counter, HasNoPathThroughAFlipFlop) {
  EXPECT_THAT(ask("paths").column("paths", "from"), ElementsAre("n.clock", "n.clock"));
  EXPECT_THAT(frogsim({"paths", "n.bench", "--from", "up", "--to", "q1"}).out,
              HasSubstr("here is n.d1"));
}

TEST_F(Counter, ALateDIsFoundEvenIfNoOutputShowsIt) {
  write("n.bench", read("n.bench") + "slow = DELAY[9ns](up)\nunread = DFF(slow)\n");
  EXPECT_THAT(ask("run", set({"cycle.on=8ns"})).column("findings", "element"),
              ElementsAre("n.unread"));
  EXPECT_EQ(ask("run", set({"cycle.on=8ns", "vectors.observe=outputs"})).status, 0);
}

TEST_F(Counter, WithALatchHasNoReference) {
  write("n.bench", read("n.bench") + "held = OR(held, q1)\n");
  EXPECT_EQ(bits(ask("run"), "q1"), "001110");
  EXPECT_EQ(ask("verify").status, 3);
}

TEST(FlipFlops, ShiftAnyValueOneStageARowAndLeaveTheNameClockAlone) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "INPUT(clock)\nOUTPUT(clock_)\nq = DFF(clock)\nclock_ = DFF(q)\n");
  for (const char* delay : {"delay.DFF=0ns", "delay.DFF=1ns"}) {
    EXPECT_THAT(report_of(sandbox, {"run", "n.bench", sandbox.write("s.csv", "clock\n.3\n1\n0\n0"),
                                    "--set", delay})
                    .column("rows", "clock_"),
                ElementsAre("0.0", "0.0", "0.3", "1.0"));
  }
}

TEST(FlipFlops, NeedNoInput) {
  const Sandbox sandbox;
  sandbox.write("n.bench", "OUTPUT(q)\nq = DFF(d)\nd = NOT(q)\n");
  EXPECT_EQ(bits(report_of(sandbox, {"run", "n.bench", "--set", "vectors.count=5"}), "q"), "01010");
}

}  // namespace
}  // namespace frogsim::test
