#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// 300 cycles, unless the settings say otherwise.
Arguments run_with(const Arguments& settings) {
  Arguments arguments{"run", "clavier", "--set", "clavier.cycles=300"};
  for (const std::string& setting : settings)
    arguments = arguments + Arguments{"--set", "clavier." + setting};
  return arguments;
}

int status_with(const Arguments& settings) { return Sandbox{}.frogsim(run_with(settings)).status; }

TEST(Clavier, LearnsNothingFromLateReinforcement) {
  const Report report = report_of(Sandbox{}, {"sweep", "clavier", "--vary", "clavier.lag=0,1",
                                              "--seeds", "5", "--set", "clavier.cycles=2000"});
  EXPECT_GT(std::stod(report["points"][0].at("low")), 48);
  EXPECT_LT(std::stod(report["points"][1].at("high")), 38);
}

TEST(Clavier, AgreesWithTheReferenceUnderEveryOption) {
  for (const std::string task : {"task=artist", "task=lawnmower"}) {
    for (const Arguments& settings : std::vector<Arguments>{{"emitters=1"},
                                                            {"emitters=300", "reversed=true"},
                                                            {"ties=random", "lag=3"},
                                                            {"window=1", "rank=1"},
                                                            {"down=1", "up=1"}}) {
      EXPECT_EQ(status_with(settings + Arguments{task}), 0) << task << ' ' << settings[0];
    }
  }
}

TEST(Clavier, NeedsItsReinforcementBeforeTheThresholdsAdapt) {
  EXPECT_EQ(status_with({"line_delay=9ns"}), 0);
  const Report late = report_of(Sandbox{}, run_with({"line_delay=9.001ns"}));
  EXPECT_EQ(late.status, 1);
  EXPECT_THAT(late.kinds(), ElementsAre("mismatch"));
}

TEST(Clavier, NeedsTwoGateDelaysInAClock) {
  for (const std::string task : {"task=artist", "task=lawnmower"}) {
    EXPECT_EQ(status_with({task, "gate_delay=5ns"}), 0) << task;
    EXPECT_EQ(status_with({task, "gate_delay=5.001ns"}), 1) << task;
  }
}

TEST(Clavier, AdaptsOnlyOnceItsWindowIsFull) {
  const auto mean_after = [](const std::string& cycles) {
    return std::stod(
        report_of(Sandbox{}, run_with({cycles})).column("rows", "mean_threshold").back());
  };
  EXPECT_EQ(mean_after("cycles=19"), 0.5);
  EXPECT_NE(mean_after("cycles=20"), 0.5);
}

TEST(Clavier, TracesTheMower) {
  const Sandbox sandbox;
  const Finished run =
      sandbox.frogsim(run_with({"task=lawnmower", "cycles=2"}) + Arguments{"--vcd", "x.vcd"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(sandbox.read("x.gtkw"), HasSubstr("lawnmower.mower.pose"));
  EXPECT_THAT(sandbox.read("x.vcd"), HasSubstr("00000/00000/00000/00000/00000"));
}

TEST(Clavier, RefusesARankBeyondItsWindow) {
  for (const auto& [setting, cause] : {std::pair{"rank=20", "from 1 to 19"},
                                       std::pair{"window=13", "no score can beat 14 of 13"}}) {
    const Finished run = Sandbox{}.frogsim(run_with({setting}));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace frogsim::test
