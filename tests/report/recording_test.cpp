#include "src/report/recording.h"

#include "src/run/simulation.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

constexpr std::size_t kLittleRoom = 40'000;

/// 600 reads, with a write that fails at that row, if there is one.
Job reads_with_a_leak_at(std::size_t leak) {
  std::string script = "op,a1,b\n";
  for (std::size_t row = 1; row <= 600; ++row)
    script += row == leak ? "write,.8,.9\n" : "read,.8,\n";
  Job job{"chain", TextFile{"script", script}};
  job.settings.assign("delay.mu=5ns");
  return job;
}

/// Gives the first and the last cycle that a cramped recording keeps, and checks that it holds just
/// what a roomy one does for that window.
std::pair<std::size_t, std::size_t> cycles_kept(const Job& job, const Excerpt& excerpt) {
  const Design design{job};
  const auto record = [](Simulation& simulation, Recording& recording) {
    while (simulation.advance([&](const Row& row) { recording.add_row(row); })) {
    }
    recording.finish();
  };
  Simulation first{design, EngineKind::kFast};
  Recording cramped{first, excerpt, kLittleRoom};
  record(first, cramped);
  Simulation second{design, EngineKind::kFast};
  Recording roomy{second, {cramped.window()}};
  record(second, roomy);

  EXPECT_TRUE(cramped.has_shrunk() && !roomy.has_shrunk());
  EXPECT_LE(cramped.changes().size() * sizeof(Change), kLittleRoom);
  EXPECT_EQ(cramped.first_values(), roomy.first_values());
  EXPECT_EQ(cramped.first_samples(), roomy.first_samples());
  EXPECT_TRUE(std::ranges::equal(cramped.changes(), roomy.changes(), [](Change a, Change b) {
    return a.time == b.time && a.net == b.net && a.value == b.value;
  }));
  EXPECT_EQ(cramped.track_changes().size(), roomy.track_changes().size());
  EXPECT_TRUE(std::ranges::equal(cramped.cycles(), roomy.cycles(), {}, &Recording::Cycle::rows,
                                 &Recording::Cycle::rows));
  EXPECT_EQ(cramped.end_of_cycles(), roomy.end_of_cycles());
  return {cramped.cycles().front().number, cramped.cycles().back().number};
}

TEST(Recording, WithoutRoomKeepsTheChosenStartOrElseTheFirstFailureOrElseTheEnd) {
  isolated([] {
    const auto [first, last] = cycles_kept(reads_with_a_leak_at(300), {});
    EXPECT_TRUE(first < 298 && last > 302 && last < 400) << first << " to " << last;
    EXPECT_EQ(cycles_kept(reads_with_a_leak_at(300), {{.from = 30ns}}).first, 1);
    EXPECT_EQ(cycles_kept(reads_with_a_leak_at(0), {}).second, 600);
  });
}

}  // namespace
}  // namespace frogsim::test
