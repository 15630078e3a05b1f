#include "tests/mutation/campaign.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

class Mutants : public testing::TestWithParam<std::pair<const char*, std::size_t>> {};

TEST_P(Mutants, NoneThatTheJudgeBreaksPassesAndEachCounterexampleReplays) {
  const auto [circuit, count] = GetParam();
  const Campaign campaign = run_campaign(circuit, /*first_seed=*/5000, count, /*tries=*/20);
  EXPECT_THAT(campaign.faults, IsEmpty());
  EXPECT_GT(campaign.judged_broken, 0);
  EXPECT_GE(campaign.failed, campaign.judged_broken);
}

INSTANTIATE_TEST_SUITE_P(Slice, Mutants,
                         testing::Values(std::pair{"tstar", 12}, std::pair{"chain", 12},
                                         std::pair{"memory", 4}, std::pair{"mis", 12},
                                         std::pair{"miu", 12}, std::pair{"du", 12},
                                         std::pair{"plane", 3}, std::pair{"frog", 3}),
                         [](const auto& each) { return each.param.first; });

}  // namespace
}  // namespace frogsim::test
