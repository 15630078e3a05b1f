// What users stored with 0.2.0 gives the results that it gave then.

#include "src/support/lines.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

std::string stored(const std::string& name) {
  return FROGSIM_SOURCE_DIR "/tests/data/0.2.0/" + name;
}

/// Columns may have been added after the old ones.
void expect_results(const Arguments& command, const std::string& results) {
  const Finished finished = Sandbox{}.frogsim(command + Arguments{"--format", "csv"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  const std::string expected = read_file(stored(results));
  Lines now{finished.out};
  for (Lines then{expected}; then.next();) {
    ASSERT_TRUE(now.next());
    EXPECT_THAT(std::string{now.text()} + ',', testing::StartsWith(std::string{then.text()} + ','));
  }
  EXPECT_FALSE(now.next());
}

TEST(Released, AWorld) { expect_results({"run", "frog", stored("world.toml")}, "world.toml.csv"); }

TEST(Released, AnExportThatDecays) {
  expect_results({"run", stored("frog.bench"), stored("world.toml")}, "frog.bench.csv");
  EXPECT_EQ(Sandbox{}.frogsim({"verify", stored("frog.bench")}).status, 0);
}

}  // namespace
}  // namespace frogsim::test
