#include "modules/core/time_wheel.h"

#include <map>
#include <random>

#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(TimeWheel, AgreesWithASortedMapAtEveryScale) {
  std::mt19937_64 random{1};
  const auto wheel = std::make_unique<TimeWheel<int>>();
  std::multimap<Time, int> waiting;
  for (int event = 0; event < 50'000; ++event) {
    const Time delay{static_cast<Time::rep>(random() >> (16 + random() % 48))};
    wheel->push(wheel->now() + delay, event);
    waiting.emplace(wheel->now() + delay, event);
    ASSERT_EQ(wheel->next_due(), waiting.begin()->first);
    if (random() % 3 == 0) continue;

    // Sometimes stop short, as when a testbench drives an input between two events.
    const Time due = wheel->next_due();
    wheel->advance_to(random() % 4 == 0 ? wheel->now() + (due - wheel->now()) / 2 : due);
    std::vector<int> delivered;
    wheel->drain([&](int each) { delivered.push_back(each); });
    std::vector<int> expected;
    while (auto node = waiting.extract(wheel->now())) expected.push_back(node.mapped());
    ASSERT_THAT(delivered, testing::UnorderedElementsAreArray(expected));
  }
}

TEST(TimeWheel, KeepsTheOrderOfEventsPushedTogether) {
  const auto wheel = std::make_unique<TimeWheel<int>>();
  for (const int event : {1, 2, 3}) wheel->push(std::chrono::milliseconds{1}, event);
  wheel->advance_to(wheel->next_due());
  std::vector<int> delivered;
  wheel->drain([&](int each) { delivered.push_back(each); });
  EXPECT_THAT(delivered, ElementsAre(1, 2, 3));
  EXPECT_EQ(wheel->next_due(), kNever);
}

}  // namespace
}  // namespace frogsim::test
