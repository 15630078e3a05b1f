// What users stored with 0.2.0 gives the results that it gave then.

#include <fmt/format.h>
#include "src/support/lines.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

#include <filesystem>

namespace frogsim::test {
namespace {

std::string stored(const std::string& name) {
  return FROGSIM_SOURCE_DIR "/tests/data/0.2.0/" + name;
}

/// Columns may have been added after the old ones.
void expect_results(const Finished& finished, const std::string& expected) {
  EXPECT_EQ(finished.status, 0) << finished.err;
  Lines now{finished.out};
  for (Lines then{expected}; then.next();) {
    ASSERT_TRUE(now.next());
    EXPECT_THAT(std::string{now.text()} + ',', testing::StartsWith(std::string{then.text()} + ','));
  }
  EXPECT_FALSE(now.next());
}

TEST(Released, AWorld) {
  expect_results(Sandbox{}.frogsim({"run", "frog", stored("world.toml"), "--format", "csv"}),
                 read_file(stored("world.toml.csv")));
}

TEST(Released, ScriptsConfigsExportsAndShards) {
  struct Command {
    std::string line, merge{}, results{};
  };
  const Sandbox sandbox;
  std::filesystem::copy(stored(""), sandbox.path());
  const std::string text = sandbox.read("commands.txt");
  std::vector<Command> commands;
  for (Lines lines{text}; lines.next();) {
    if (lines.text().starts_with("$ ")) {
      commands.push_back({std::string{lines.text().substr(2)}});
    } else if (lines.text().starts_with('{')) {
      commands.back().merge +=
          " --merge " + sandbox.write(std::to_string(lines.number()) + ".json", lines.text());
    } else {
      commands.back().results.append(lines.text()) += '\n';
    }
  }
  EXPECT_EQ(commands.size(), 18U);
  for (const auto& [line, merge, results] : commands) {
    SCOPED_TRACE(line);
    if (line.find("--worst") != std::string::npos) {
      // Several corners fail from the same spread.
      EXPECT_THAT(sandbox.shell(fmt::format("frogsim {} --format json{}", line, merge)).out,
                  HasSubstr(results));
      continue;
    }
    const std::string command = fmt::format("frogsim {} --format csv{}", line, merge);
    expect_results(sandbox.shell(command), results);
    if (line.starts_with("faults")) {
      EXPECT_THAT(sandbox.shell(command + " --set seed=2").err, HasSubstr("another job"));
    }
  }
}

TEST(Released, AnExportThatDecays) {
  expect_results(
      Sandbox{}.frogsim({"run", stored("frog.bench"), stored("world.toml"), "--format", "csv"}),
      read_file(stored("frog.bench.csv")));
  EXPECT_EQ(Sandbox{}.frogsim({"verify", stored("frog.bench")}).status, 0);
}

}  // namespace
}  // namespace frogsim::test
