// The manual's commands run, print what it quotes, and its links lead somewhere. The conventions
// are in docs/architecture.md.

#include <fnmatch.h>

#include <sstream>

#include "src/support/lines.h"
#include "src/support/text.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> pages() {
  std::vector<std::string> names{"README.md"};
  for (const auto& entry : fs::directory_iterator{FROGSIM_SOURCE_DIR "/docs"}) {
    if (entry.path().extension() == ".md") names.push_back("docs" / entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

/// Each with single spaces between its words.
std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> all;
  for (Lines lines{text}; lines.next();) {
    std::istringstream words{std::string{lines.text()}};
    std::string& line = all.emplace_back();
    for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  }
  return all;
}

/// "..." stands for any text or none, and takes the spaces around it along.
bool line_matches(std::string_view quoted, const std::string& printed) {
  std::string glob;
  while (true) {
    const std::size_t dots = quoted.find("...");
    for (const char letter : trimmed(quoted.substr(0, dots))) glob += {'\\', letter};
    if (dots == std::string_view::npos) break;
    glob += '*';
    quoted.remove_prefix(dots + 3);
  }
  return fnmatch(glob.c_str(), printed.c_str(), 0) == 0;
}

/// Whether each run of quoted lines, between lines of "...", was printed, and in that order.
bool is_quoted_from(const std::string& quote, const std::string& output) {
  const std::vector<std::string> quoted = lines_of(quote);
  const std::vector<std::string> printed = lines_of(output);
  auto unread = printed.begin();
  for (auto run = quoted.begin(); run != quoted.end();) {
    const auto end = std::find(run, quoted.end(), "...");
    const auto matches = [](const std::string& line, const std::string& wanted) {
      return line_matches(wanted, line);
    };
    unread = std::search(unread, printed.end(), run, end, matches);
    if (unread == printed.end() && run != end) return false;
    unread += end - run;
    run = end == quoted.end() ? end : end + 1;
  }
  return true;
}

/// Up to the line `last`, which is dropped.
std::string read_until(std::istream& text, std::string_view last) {
  std::string taken;
  for (std::string line; std::getline(text, line) && line != last;) taken += line + '\n';
  return taken;
}

/// Gives all that the block printed.
std::string run_block(const Sandbox& sandbox, const std::string& block) {
  constexpr std::string_view kExits = "# exits ";
  std::string printed;
  std::istringstream lines{block};
  for (std::string command; std::getline(lines, command);) {
    const std::size_t comment = command.rfind(kExits);
    const int status =
        comment == std::string::npos ? 0 : std::stoi(command.substr(comment + kExits.size()));
    if (command.find("<<EOF") != std::string::npos)
      command += '\n' + read_until(lines, "EOF") + "EOF";
    const Finished finished = sandbox.shell(command);
    EXPECT_EQ(finished.status, status) << command << '\n' << finished.err;
    printed += finished.out + finished.err;
  }
  return printed;
}

/// As GitHub makes them from the headings.
std::vector<std::string> anchors_of(const fs::path& page) {
  std::vector<std::string> anchors;
  for (const std::string& line : lines_of(read_file(page))) {
    if (!line.starts_with('#')) continue;
    std::string anchor = lower_case(line.substr(line.find(' ') + 1));
    std::ranges::replace(anchor, ' ', '-');
    std::erase_if(anchor,
                  [](unsigned char c) { return c != '-' && c != '_' && std::isalnum(c) == 0; });
    anchors.push_back(anchor);
  }
  return anchors;
}

class Manual : public testing::TestWithParam<std::string> {
 protected:
  fs::path page_ = fs::path{FROGSIM_SOURCE_DIR} / GetParam();
  std::string text_ = read_file(page_);

  void expect_commands_to_print_what_is_quoted() const {
    const Sandbox sandbox;
    fs::create_directory_symlink(FROGSIM_SOURCE_DIR "/testbench", sandbox.path() / "testbench");
    std::istringstream lines{text_};
    std::string printed;
    for (std::string line; std::getline(lines, line);) {
      if (!line.starts_with("```")) continue;
      const std::string block = read_until(lines, "```");
      if (line == "```sh") printed = run_block(sandbox, block);
      if (line != "```text") continue;
      EXPECT_TRUE(is_quoted_from(block, printed))
          << block << "is not in the output of the sh block before it:\n"
          << printed;
    }
  }

  void expect_links_to_lead_somewhere() const {
    for (std::size_t at = 0; (at = text_.find("](", at)) != std::string::npos;) {
      at += 2;
      const std::string link = text_.substr(at, text_.find(')', at) - at);
      // Neither a web address nor a netlist's DELAY[5ns](a) is a file.
      if (link.find("://") != std::string::npos || link.find_first_of("./#") == std::string::npos)
        continue;
      const std::vector<std::string_view> parts = split(link, '#');
      const fs::path target = parts[0].empty() ? page_ : page_.parent_path() / parts[0];
      EXPECT_TRUE(fs::exists(target)) << link;
      if (parts.size() == 1 || !fs::exists(target)) continue;
      EXPECT_THAT(anchors_of(target), Contains(std::string{parts[1]})) << link;
    }
  }
};

TEST_P(Manual, ItsCommandsQuotesAndLinksHold) {
  ASSERT_THAT(text_, testing::StartsWith("# "));
  expect_commands_to_print_what_is_quoted();
  expect_links_to_lead_somewhere();
}

INSTANTIATE_TEST_SUITE_P(Page, Manual, testing::ValuesIn(pages()),
                         [](const auto& each) { return fs::path{each.param}.stem().string(); });

TEST(ManualQuotes, DifferFromTheOutputOnlyByGapsAndElisions) {
  const std::string output = "mu   12 ns  [ok]\ntau   3 ns\n\nPASS: 2 checks\n";
  for (const char* quote : {"mu 12 ns [ok]\ntau 3 ns", "mu ... [ok] ...", "mu ...\n...\nPASS..."})
    EXPECT_TRUE(is_quoted_from(quote, output)) << quote;
  for (const char* quote : {"mu 13 ns ...", "mu 12 ns", "mu 12 ns [ko]", "mu ...\nPASS...",
                            "tau ...\n...\nmu ...", "tau ...\n...\ntau ..."})
    EXPECT_FALSE(is_quoted_from(quote, output)) << quote;
}

TEST(ManualCommands, MayEndUndecidedAndHoldAFile) {
  EXPECT_EQ(run_block(Sandbox{}, "cat > x <<EOF\na\nEOF\ncat x; exit 3  # exits 3\n"), "a\n");
}

}  // namespace
}  // namespace frogsim::test
