#include <fmt/format.h>

#include <csignal>

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Finished paste(const Sandbox& sandbox, const std::string& command) {
  return sandbox.run({"bash", "-c", "frogsim() { \"$0\" \"$@\"; }; " + command, FROGSIM_PROGRAM});
}

/// One delay of 1 ns +/- 50%, sampled at `on`.
Record yield_of_one_gate(const Arguments& assignments) {
  const Sandbox sandbox;
  const Arguments command{"yield", sandbox.write("n.bench", "INPUT(a)\nOUTPUT(y)\ny = NOT(a)"),
                          sandbox.write("s.csv", "a\n1"), "--samples", "20000"};
  return report_of(sandbox, command + set(Arguments{"delay.spread=50%"} + assignments))["yield"].at(
      0);
}

TEST(Yield, MatchesTheoryForBothDistributions) {
  const auto expect_within_interval = [](const Record& row, double theory) {
    EXPECT_NEAR(std::stod(row.at("yield_percent")), theory, 1);
    EXPECT_NEAR(std::stod(row.at("high_95")) - std::stod(row.at("low_95")),
                2 * 1.96 * std::sqrt(theory * (100 - theory) / 20000), 0.05);
  };
  expect_within_interval(yield_of_one_gate({"cycle.on=1.25ns"}), 75);
  expect_within_interval(yield_of_one_gate({"cycle.on=1.25ns", "delay.distribution=normal"}), 93.3);
}

TEST(Yield, BlamesTheRightDelaysAndReplaysAFailure) {
  const Sandbox sandbox;
  const Report report =
      report_of(sandbox, {"yield", "chain", "--set", "delay.spread=40%", "--samples", "3000"});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report["influence"].at(0).at("element") + ' ' + report["influence"][0].at("fails_when"),
            "chain.tstar1.block8.d8 fast");
  EXPECT_THAT(report.column("corners", "result"), ElementsAre("pass", "pass", "pass"));
  const Record& failure = report["failure_kinds"].at(0);
  const Finished replay = paste(sandbox, failure.at("replay"));
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.out, HasSubstr(failure.at("first_at") + " [" + failure.at("kind")));
  EXPECT_THAT(sandbox.files(), Contains("failure.vcd"));
}

TEST(Yield, AReplayNamesALargeConfigAndSpellsOutASmallOne) {
  const Sandbox sandbox;
  const auto replay_with = [&](int keys) {
    std::string config = "delay.mu = 12ns\n";
    for (int i = 1; i <= keys; ++i)
      config += fmt::format("instance.'chain.tstar{}.block8.e' = 2ns\n", i);
    return report_of(sandbox, {"yield", "chain", "--samples", "5", "--set", "chain.length=100",
                               "--config", sandbox.write("c.toml", config)})["failure_kinds"]
        .at(0)
        .at("replay");
  };
  EXPECT_THAT(replay_with(1),
              testing::AllOf(HasSubstr("--set delay.mu="), Not(HasSubstr("c.toml"))));
  const std::string command = replay_with(100);
  EXPECT_THAT(command, testing::AllOf(HasSubstr("--config c.toml"), Not(HasSubstr("instance"))));
  EXPECT_EQ(paste(sandbox, command).status, 1);
}

TEST(Yield, ACurveFallsWithTheSpread) {
  const std::vector<std::string> failures =
      report_of(Sandbox{},
                {"yield", "chain", "--vary", "delay.spread=0%:80%:40%", "--samples", "400"})
          .column("yield", "failures");
  ASSERT_EQ(failures.size(), 3);
  EXPECT_EQ(failures[0], "0");
  EXPECT_GT(std::stoi(failures[1]), 0);
  EXPECT_GT(std::stoi(failures[2]), 4 * std::stoi(failures[1]));
}

TEST(WorstCorner, NoTauSuitsATwentyPercentSpread) {
  const Sandbox sandbox;
  for (int tau_ps = 1000; tau_ps <= 20'000; tau_ps += 4750) {
    const Arguments settings{"delay.spread=20%", "cycle.b_fall=0ns",
                             fmt::format("delay.tau={}ps", tau_ps),
                             fmt::format("delay.mu={}ps", 2 * tau_ps + 30'000)};
    const Report report =
        report_of(sandbox, Arguments{"yield", "chain", "--worst"} + set(settings));
    EXPECT_EQ(report.fields.at("failing_corners"), "1") << "tau " << tau_ps;
    EXPECT_EQ(paste(sandbox, report.fields.at("replay")).status, 1) << "tau " << tau_ps;
  }
}

TEST(WorstCorner, FindsTheKnownThresholdOfTransportGatesAndNothingBelowIt) {
  const Report report = report_of(Sandbox{}, Arguments{"yield", "chain", "--worst"} +
                                                 set({"delay.spread=11%", "delay.model=transport",
                                                      "cycle.b_fall=0ns", "delay.mu=46ns"}));
  EXPECT_EQ(report.fields.at("fails_from_percent"), "11.2");
  EXPECT_EQ(report.fields.at("failing_corners"), "0");
}

class Experiment : public testing::TestWithParam<const char*> {};

TEST_P(Experiment, GivesOneResultOnAnyNumberOfThreadsOrShards) {
  const Sandbox sandbox;
  const std::string command = fmt::format("'{}' {} --format json", FROGSIM_PROGRAM, GetParam());
  const Finished whole = paste(sandbox, command);
  ASSERT_EQ(whole.status, 0) << whole.err;
  EXPECT_TRUE(paste(sandbox, command + " --jobs 1").out == whole.out);
  ASSERT_EQ(sandbox
                .run({"parallel", "--will-cite", command + " --shard {}/4 > {}.json", ":::", "1",
                      "2", "3", "4"})
                .status,
            0);
  EXPECT_TRUE(paste(sandbox, command + " --merge 3.json 1.json 4.json 2.json").out == whole.out);

  EXPECT_THAT(paste(sandbox, command + " --merge 1.json 2.json 3.json").err,
              HasSubstr("exactly once"));
  EXPECT_THAT(paste(sandbox, command + " --merge 1.json 2.json 3.json 3.json").err,
              HasSubstr("exactly once"));
  EXPECT_THAT(paste(sandbox, command + " --set seed=9 --merge ?.json").err,
              HasSubstr("another job"));
}

INSTANTIATE_TEST_SUITE_P(
    Each, Experiment,
    testing::Values("yield chain --set delay.spread=50% --samples 1001",
                    "yield chain --vary delay.spread=30%:60%:15% --samples 99",

                    "sweep chain --vary delay.mu=5ns:25ns:2ns --vary delay.tau=1ns:9ns:2ns",
                    "margins chain --vary delay.mu=0:50ns --vary delay.tau=0:50ns",
                    "faults tstar"));

TEST(Yield, CtrlCKeepsTheSamplesThatWereFinished) {
  const Sandbox sandbox;
  const Finished finished =
      sandbox.interrupt({"yield", "chain", "--samples", "1e9", "--report", "r.html"}, SIGINT);
  EXPECT_EQ(finished.status, 130);
  EXPECT_THAT(finished.out,
              testing::ContainsRegex("INTERRUPTED: this is [0-9]+ of the job's 1000000000 runs"));
  EXPECT_THAT(sandbox.read("r.html"), HasSubstr("INTERRUPTED"));
}

}  // namespace
}  // namespace frogsim::test
