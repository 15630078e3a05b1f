// What holds for every machine, so a new one is tested by being there.

#include "src/machines/acceptance.h"
#include "testbench/kit/registry.h"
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

TEST_P(EveryMachine, MeetsItsQuickAcceptanceItems) {
  test::isolated([this] {
    std::vector<AcceptanceItem> quick = machine.acceptance;
    std::erase_if(quick, [](const AcceptanceItem& item) { return !item.is_quick; });
    Monitor monitor;
    const Answer answer = verify({machine}, quick, monitor);
    ASSERT_FALSE(answer.tables[0].rows.empty());
    for (const Row& row : answer.tables[0].rows)
      EXPECT_NE(cell_text(row[0]), "FAIL") << cell_text(row[1]) << ": " << cell_text(row[2]);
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

TEST(KitStatistics, GivesTheStudentInterval) {
  const Statistics statistics = statistics_of(std::vector<double>{1, 2, 3, 4, 5});
  EXPECT_DOUBLE_EQ(statistics.mean, 3);
  EXPECT_NEAR(statistics.half_width, 2.776445 * 0.707107, 1e-5);
}

}  // namespace
}  // namespace frogsim::kit
