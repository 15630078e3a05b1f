#include "src/run/simulation.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

void with_chain(const std::vector<std::string>& assignments,
                const std::function<void(const Simulation&)>& check) {
  isolated([&] {
    Job job{"chain"};
    for (const std::string& assignment : assignments) job.settings.assign(assignment);
    check(Simulation{job});
  });
}

DelaySpec delay(const Simulation& simulation, const std::string& name) {
  return simulation.delays()[simulation.netlist().at("chain." + name)];
}

TEST(DelayTable, AKindOverridesTheGatesWhicheverComesFirst) {
  with_chain({"delay.MEM=3ns", "delay.gates=2ns", "delay.mu=9ns", "delay.mu=50ns",
              "delay.model=transport"},
             [](const Simulation& chain) {
               EXPECT_EQ(delay(chain, "tstar1.block3.mem3").time, 3ns);
               EXPECT_EQ(delay(chain, "tstar1.block3.s3").time, 2ns);
               EXPECT_EQ(delay(chain, "tstar1.block3.s3").model, DelayModel::kTransport);
               EXPECT_EQ(delay(chain, "tstar1.block4.d4").time, 8ns);
               EXPECT_EQ(delay(chain, "tstar1.block8.d8").time, 50ns);
             });
}

TEST(DelayTable, DelayElementsStayTransport) {
  with_chain({"delay.model=inertial"}, [](const Simulation& chain) {
    EXPECT_EQ(delay(chain, "tstar1.block8.d8").model, DelayModel::kTransport);
  });
}

TEST(DelayTable, TheMostSpecificPatternWins) {
  with_chain({"instance.\"chain.tstar2.block8.d8\"=4ns", "instance.chain.tstar[12].block8.d8=5ns",
              "instance.*.block8.d8=3ns", "instance.*.block8.*=2ns"},
             [](const Simulation& chain) {
               EXPECT_EQ(delay(chain, "tstar2.block8.d8").time, 4ns);
               EXPECT_EQ(delay(chain, "tstar1.block8.d8").time, 5ns);
               EXPECT_EQ(delay(chain, "tstar3.block8.d8").time, 3ns);
               EXPECT_EQ(delay(chain, "tstar3.block8.c8").time, 2ns);
             });
}

TEST(DelayTable, ASpreadFillsItsRangeEvenlyAndNoMore) {
  with_chain({"delay.spread=20%", "chain.length=300"}, [](const Simulation& chain) {
    std::array<int, 4> quarters{};
    for (const NetId id : chain.netlist().ids()) {
      const Net& net = chain.netlist()[id];
      if (net.is_input()) continue;
      const Time nominal = net.built_with.time;
      const Time above_least = chain.delays()[id].time - nominal * 4 / 5;
      ASSERT_GE(above_least, 0ns);
      ASSERT_LE(above_least, nominal * 2 / 5);
      ++quarters.at(static_cast<std::size_t>(4 * above_least / (nominal * 2 / 5 + kPicosecond)));
    }
    EXPECT_THAT(quarters, testing::Each(testing::AllOf(testing::Gt(2700), testing::Lt(3000))));
  });
}

}  // namespace
}  // namespace frogsim::test
