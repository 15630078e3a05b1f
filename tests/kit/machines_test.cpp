// What holds for every machine, so a new one is tested by being there.

#include "testbench/kit/lab.h"
#include "testbench/kit/registry.h"
#include "testbench/kit/verbs/acceptance.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::kit {
namespace {

using test::HasSubstr;

class EveryMachine : public testing::TestWithParam<std::size_t> {
 protected:
  const Machine& machine = machines()[GetParam()];
  test::Sandbox sandbox;
};

/// Each check of learning in `answer`, by item and figure, with its result.
using Results = std::map<std::pair<std::string, std::string>, std::string>;
Results learning_results(const Answer& answer) {
  Results results;
  for (const Row& row : answer.tables[0].rows) {
    if (cell_text(row.back()) == "yes")
      results[{cell_text(row[1]), cell_text(row[2])}] = cell_text(row[0]);
  }
  return results;
}

// One test, since only a run of the items tells which of them check learning.
TEST_P(EveryMachine, MeetsItsAcceptanceListButNoCheckOfLearningWithLearningOff) {
  test::isolated([this] {
    Monitor monitor;
    const Answer usual = verify({machine}, machine.acceptance, monitor);
    ASSERT_FALSE(usual.tables[0].rows.empty());
    for (const Row& row : usual.tables[0].rows)
      EXPECT_NE(cell_text(row[0]), "FAIL") << cell_text(row[1]) << ": " << cell_text(row[2]);

    const Results taught = learning_results(usual);
    ASSERT_EQ(taught.empty(), machine.learning_off.empty());
    std::vector<AcceptanceItem> items = machine.acceptance;
    std::erase_if(items, [&](const AcceptanceItem& item) {
      return std::ranges::none_of(taught,
                                  [&](const auto& one) { return one.first.first == item.name; });
    });
    kit::Setup setup = kit::Setup{machine}.with(machine.learning_off, "test");
    // An HCLSA that does not learn runs to its limit, which would take minutes. This one is ample
    // at one level, and at three it leaves no interaction finished.
    if (machine.name == "hclsa") setup.settings.assign("hclsa.trial_limit=5000", "test");
    // With thresholds that stand still, one cycle is like another.
    if (machine.name == "clavier") setup.settings.assign("clavier.cycles=2000", "test");
    const Results untaught = learning_results(verify(setup, items, monitor));
    EXPECT_EQ(untaught.size(), taught.size());
    EXPECT_THAT(untaught, testing::Each(testing::Pair(testing::_, testing::Ne("pass"))));
  });
}

TEST_P(EveryMachine, RunsItsExampleWithEveryOutput) {
  const auto run = sandbox.frogsim(
      {"run", machine.name, "--vcd", "x.vcd", "--plot", "x.svg", "--report", "x.html"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(run.out, sandbox.frogsim({"run", machine.name}).out);
  EXPECT_THAT(sandbox.files(), test::ElementsAre("x.gtkw", "x.html", "x.svg", "x.vcd"));
  EXPECT_EQ(sandbox.run({"vcd2fst", "x.vcd", "x.fst"}).status, 0);
  EXPECT_EQ(sandbox.frogsim({"run", machine.name, "--vcd", "/dev/full"}).status, 2);
}

TEST_P(EveryMachine, RefusesWhatMakesNoSenseForIt) {
  for (const test::Arguments& arguments :
       std::vector<test::Arguments>{{"faults", machine.name},
                                    {"run", machine.name, "--dump"},
                                    {"export", machine.name, "-o", "x.v"}}) {
    const auto run = sandbox.frogsim(arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("makes no sense for " + machine.name));
  }
  EXPECT_THAT(sandbox.frogsim({"run", machine.name, "--set", "delay.mu=1ns"}).err,
              HasSubstr("unknown key"));
}

INSTANTIATE_TEST_SUITE_P(Kit, EveryMachine, testing::Range<std::size_t>(0, machines().size()),
                         [](const auto& each) { return machines()[each.param].name; });

Answer verdict_on(void (*check)(Lab&)) {
  Monitor monitor;
  return verify({machines()[0]}, std::vector<AcceptanceItem>{{"item", check}}, monitor);
}

TEST(KitVerdict, CountsEachBasisApartAndNoGapAsAPass) {
  const Answer answer = verdict_on([](Lab& lab) {
    lab.expect("met", 1, exactly(1), kSource);
    lab.expect("missed", 0, exactly(1), kElusive);
    lab.skip("unknown", "no data");
    lab.expect("unmarked", 1, exactly(1));
    lab.expect_text("ours", "a", "a", kOurs);
    lab.expect("model", 1, exactly(1), kModel);
    lab.note("aside", 0, 1);
  });
  EXPECT_TRUE(answer.ok);
  EXPECT_EQ(answer.conclusion,
            "PASS IN PART: " + machines()[0].name +
                " meets 1 of 3 claims of its source, 1 not reproduced, 1 not tested; 2 of 2 "
                "figures of our own; 1 of 1 check against our reference model.\n");
  std::string text;
  for (const Row& row : answer.tables[0].rows)
    text += cell_text(row[0]) + '/' + cell_text(row[5]) + ' ';
  EXPECT_EQ(
      text,
      "pass/source not reproduced/source not tested/source pass/ours pass/ours pass/model note/ ");
  text.clear();
  for (const auto& [name, count] : answer.facts) text += name + '=' + cell_text(count) + ' ';
  EXPECT_EQ(text,
            "requirements=4 failures=0 source_claims=3 source_claims_met=1 not_reproduced=1 "
            "not_tested=1 own_figures=2 own_figures_met=2 model_checks=1 model_checks_met=1 ");
}

TEST(KitVerdict, PassesAnElusiveClaimThatHoldsAndFailsAnyOtherThatDoesNot) {
  EXPECT_THAT(verdict_on([](Lab& lab) { lab.expect("x", 1, exactly(1), kElusive); }).conclusion,
              testing::StartsWith("PASS: "));
  const Answer missed = verdict_on([](Lab& lab) { lab.expect("x", 0, exactly(1), kSource); });
  EXPECT_FALSE(missed.ok);
  EXPECT_THAT(missed.conclusion, testing::StartsWith("FAIL: "));
}

TEST(KitStatistics, GivesTheStudentInterval) {
  const Statistics statistics = statistics_of(std::vector<double>{1, 2, 3, 4, 5});
  EXPECT_DOUBLE_EQ(statistics.mean, 3);
  EXPECT_NEAR(statistics.half_width, 2.776445 * 0.707107, 1e-5);
}

}  // namespace
}  // namespace frogsim::kit
