#include "modules/hclsa/probability_row.h"
#include "testbench/hclsa/conditions.h"
#include "tests/hclsa/reference.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Report run_with(const Arguments& assignments) {
  Arguments arguments{"run", "hclsa"};
  for (const std::string& assignment : assignments)
    arguments.insert(arguments.end(), {"--set", assignment});
  return report_of(Sandbox{}, arguments);
}

std::int64_t end_of(const Report& report) {
  return std::stoll(report["rows"].back().at("time_ps"));
}

TEST(Hclsa, MatchesAPlainRecursion) {
  for (const std::string coordination : {"0", "0.5", "1"}) {
    SCOPED_TRACE("coordination " + coordination);
    const Report report = run_with({"seed=7", "hclsa.coordination=" + coordination});
    ASSERT_EQ(report["rows"].size(), 20U);
    RecursiveHclsa reference{7, std::stod(coordination)};
    for (const Record& row : report["rows"]) {
      EXPECT_EQ(std::stoi(row.at("trials")), reference.interact());
      EXPECT_EQ(std::stoul(row.at("rows")), reference.rows());
    }
  }
}

TEST(Hclsa, OnlyTakesLongerWhicheverModuleIsSlow) {
  const Report usual = run_with({"hclsa.coordination=0.7"});
  for (const hclsa::DelaySetting& setting : hclsa::kDelaySettings) {
    SCOPED_TRACE(setting.key);
    const Report slow =
        run_with({"hclsa.coordination=0.7", std::string{"hclsa."} + setting.key + "=37.001ns"});
    EXPECT_EQ(slow.untimed_rows(), usual.untimed_rows());
    EXPECT_GT(end_of(slow), end_of(usual));
  }
}

TEST(Hclsa, WorksAtTheShortestDelay) {
  const Report usual = run_with({});
  const Report fast = run_with({"hclsa.delay=1ps"});
  EXPECT_EQ(fast.untimed_rows(), usual.untimed_rows());
  EXPECT_EQ(1000 * end_of(fast), end_of(usual));
}

TEST(Hclsa, MakesOneTrialForEachCallOnceFourLevelsAreTutored) {
  const Report report = run_with({"hclsa.levels=4", "hclsa.scheme=tutorial"});
  EXPECT_EQ(report["rows"].back().at("trials"), std::to_string(1 + 3 + 9 + 27));
}

TEST(Hclsa, GivesUpOnlyIfItNeedsMoreTrialsThanTheLimit) {
  int needed = 0;
  for (const std::string& trials : run_with({}).column("rows", "trials"))
    needed += std::stoi(trials);
  EXPECT_EQ(run_with({"hclsa.trial_limit=" + std::to_string(needed)}).status, 0);
  const Report cut = run_with({"hclsa.trial_limit=" + std::to_string(needed - 1)});
  EXPECT_EQ(cut.status, 1);
  EXPECT_THAT(cut.kinds(), ElementsAre("gave-up"));
}

TEST(Hclsa, RefusesBadParametersWithTheirLimits) {
  const Finished run = Sandbox{}.frogsim({"run", "hclsa", "--set", "hclsa.levels=5"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("hclsa.levels: \"5\" is not a whole number from 1 to 4"));
}

TEST(Hclsa, SelectsTheFirstOptionWhoseRunningSumExceedsTheDraw) {
  const hclsa::ProbabilityRow row{8};
  EXPECT_EQ(row.select(std::nextafter(0.125, 0.0)), 0U);
  EXPECT_EQ(row.select(0.125), 1U);
  EXPECT_EQ(row.select(1), 7U);
}

}  // namespace
}  // namespace frogsim::test
