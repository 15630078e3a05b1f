#include <sstream>

#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> pages() {
  std::vector<std::string> names{"README.md"};
  for (const auto& entry : fs::directory_iterator{FROGSIM_SOURCE_DIR "/docs"}) {
    if (entry.path().extension() == ".md" &&
        read_file(entry.path()).find("```sh\n") != std::string::npos)
      names.push_back("docs" / entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

class Manual : public testing::TestWithParam<std::string> {};

// Each line of an `sh` block is a command. It exits 0, unless it says otherwise in a comment.
TEST_P(Manual, ItsCommandsRun) {
  const Sandbox sandbox;
  fs::create_directory_symlink(FROGSIM_SOURCE_DIR "/testbench", sandbox.path() / "testbench");
  std::istringstream page{read_file(fs::path{FROGSIM_SOURCE_DIR} / GetParam())};
  int commands = 0;
  bool is_in_block = false;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("```")) is_in_block = line == "```sh";
    if (!is_in_block || line == "```sh") continue;
    const Finished finished =
        sandbox.run({"bash", "-c", "PATH=${0%/*}:$PATH; " + line, FROGSIM_PROGRAM});
    EXPECT_EQ(finished.status, line.ends_with("# exits 1") ? 1 : 0) << line << '\n' << finished.err;
    ++commands;
  }
  EXPECT_GT(commands, 0);
}

INSTANTIATE_TEST_SUITE_P(Page, Manual, testing::ValuesIn(pages()),
                         [](const auto& each) { return fs::path{each.param}.stem().string(); });

}  // namespace
}  // namespace frogsim::test
