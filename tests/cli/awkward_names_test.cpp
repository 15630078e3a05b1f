// Whatever a user calls a net, a stimulus or a file stays text, and stays apart from other names.

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <set>

#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Some are what another would become if it were escaped carelessly.
const Arguments kNames{"a\"b", "a'b",  "é",     "%C3%A9", "a\\",  "a\\n", "</script>",
                       "<!--", "$end", "_$end", "-x",     "'-x",  "a`b",  "a/*b",
                       "a[0]", "a:b",  "g$",    "a&amp;", "a{b}", "cycle"};
const Arguments kPhrases{"a \"b\", c", "=1+1", "'=1+1", "$(touch run)", "`touch run`"};

std::size_t count_of(const std::string& part, const std::string& text) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
  return count;
}

void expect_no_markup_from_names(const std::string& page) {
  EXPECT_EQ(count_of("</script>", page), count_of("<script", page));
  EXPECT_LE(count_of("<!--", page), count_of("-->", page));
}

class AwkwardNets : public testing::Test {
 protected:
  AwkwardNets() {
    std::string text;
    for (const std::string& name : kNames) text += "INPUT(" + name + ")\n";
    sandbox.write(file, text + fmt::format("OUTPUT(y)\ng = MIN({})\ny = MAX(g, é)\n",
                                           fmt::join(kNames, ", ")));
  }

  std::string output_of(const std::string& verb, const Arguments& options) const {
    const Finished finished = sandbox.frogsim(Arguments{verb, file} + options);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  Sandbox sandbox;
  std::string file = "./-\"é\" $(touch run)\n<script>.bench";
};

TEST_F(AwkwardNets, KeepTheirOwnColumns) {
  const Record row = report_of(sandbox, {"run", file})["rows"].front();
  EXPECT_EQ(row.size(), kNames.size() + 3);
  for (const std::string& name : kNames) EXPECT_TRUE(row.contains(name)) << name;
  EXPECT_THAT(output_of("run", {"--format", "csv"}), HasSubstr(",'-x,''-x,"));
}

TEST_F(AwkwardNets, ReachGtkwaveInLettersThatItReads) {
  output_of("run", {"--vcd", "x.vcd"});
  const ParsedVcd dump{sandbox.read("x.vcd")};
  EXPECT_EQ(dump.waves.size(), kNames.size() + 3);
  const std::string view = sandbox.read("x.gtkw");
  for (const auto& [name, wave] : dump.waves)
    EXPECT_THAT(name, testing::MatchesRegex("[-A-Za-z0-9_.%()<>/'!&]+"));
  EXPECT_THAT(view, testing::ContainsRegex("\\{é\\} [a-z_.]+\\.\\\\%C3%A9(_scaled)?\n"));
  EXPECT_THAT(view, testing::ContainsRegex("\\{a\\[0\\]\\} [a-z_.]+\\.\\\\a\\(0\\)(_scaled)?\n"));
}

TEST_F(AwkwardNets, RunInIcarusEvenUnderTheNameOfOneOfOurModules) {
  file = sandbox.write("frogsim_testbench.bench", sandbox.read(file));
  output_of("export", {"-o", "x.v"});
  EXPECT_EQ(sandbox.run({"iverilog", "-o", "x.vvp", "x.v"}).err, "");
  EXPECT_THAT(sandbox.run({"vvp", "-n", "x.vvp"}).out, HasSubstr("PASS"));
}

TEST_F(AwkwardNets, SurviveExportAsText) {
  output_of("export", {"-o", "x.bench"});
  EXPECT_EQ(sandbox.frogsim({"run", "x.bench", "--format", "csv"}).out,
            output_of("run", {"--format", "csv"}));
}

TEST_F(AwkwardNets, AreEachDrawnAndAreNeverMarkup) {
  output_of("export", {"-o", "x.svg"});
  EXPECT_EQ(count_of("class=\"node ", sandbox.read("x.svg")), kNames.size() + 3);
  expect_no_markup_from_names(sandbox.read("x.svg"));
  for (const char* verb : {"run", "paths", "faults"}) {
    output_of(verb, {"--report", "x.html"});
    expect_no_markup_from_names(sandbox.read("x.html"));
  }
}

TEST(AwkwardPatterns, StayTextInEveryOutput) {
  const Sandbox sandbox;
  const Arguments names = kNames + kPhrases;
  std::string patterns = "pattern,in0,</script>\n";
  for (const std::string& name : names) {
    patterns += '"';
    for (const char letter : name) patterns.append(letter == '"' ? 2 : 1, letter);
    patterns += "\",1,1\n";
  }
  const Report report =
      report_of(sandbox, {"run", "art2", sandbox.write("in.csv", patterns), "--vcd", "x.vcd",
                          "--plot", "x.svg", "--report", "x.html"});
  EXPECT_EQ(report.column("rows", "pattern"), names);
  EXPECT_THAT(report["groupings"][0].at("groups"), HasSubstr(R"( "a \"b\", c" =1+1 )"));
  const Arguments labels = ParsedVcd{sandbox.read("x.vcd")}.texts.at("art2.input.label");
  EXPECT_EQ(std::set(labels.begin(), labels.end()).size(), names.size());
  expect_no_markup_from_names(sandbox.read("x.svg"));
  expect_no_markup_from_names(sandbox.read("x.html"));
}

TEST(AwkwardFiles, AreSafeInACommandThatIsOfferedForPasting) {
  const Sandbox sandbox;
  const std::string script =
      sandbox.write("-it's \"é\"\n$(touch run)\\.csv", "op,a1,b\nwrite,.8,.9\nwrite,.8,.9");
  const Report report = report_of(
      sandbox, {"verify", "tstar", "./" + script, "--set", "delay.tau=1ns", "--save=-`touch run`"});
  for (const std::size_t finding : {0U, 1U}) {
    const std::string command = report["findings"].at(finding).at("command");
    EXPECT_EQ(sandbox.shell(command).status, 1) << command;
  }
  EXPECT_THAT(sandbox.files(), Not(Contains("run")));
}

}  // namespace
}  // namespace frogsim::test
