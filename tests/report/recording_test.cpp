#include "src/report/recording.h"

#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(Recording, ShrinksTowardsItsMomentAndStaysTrue) {
  const Netlist netlist{"top", PerNet<Net>(1), {}, {}};
  constexpr Time kMoment = 50'000ns;
  Recording recording{netlist, netlist.ids(), Window{}, kMoment};
  for (int i = 1; i <= 100'000; ++i)
    recording.consume(std::array{Change{i * 1ns, net_at(0), Value::from_steps(i)}});

  const Window window = recording.window();
  EXPECT_TRUE(window.holds(kMoment - 1000ns) && window.holds(kMoment + 1000ns));
  EXPECT_LT(recording.events().size(), 20'000);
  EXPECT_EQ(recording.start().values.at(net_at(0)).steps(), window.from / 1ns);
  EXPECT_EQ(recording.events().size(), (window.to - window.from) / 1ns);
}

}  // namespace
}  // namespace frogsim::test
