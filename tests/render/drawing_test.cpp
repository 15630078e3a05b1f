#include <fmt/format.h>

#include <fmt/ranges.h>
#include <regex>
#include <set>

#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

std::string exported(const Sandbox& sandbox, const Arguments& arguments, const std::string& file) {
  const Finished finished = sandbox.frogsim(Arguments{"export", "-o", file} + arguments);
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.err, "");
  return sandbox.read(file);
}

/// The first group of each match.
std::multiset<std::string> all_in(const std::string& text, const char* pattern) {
  const std::regex expression{pattern};
  std::multiset<std::string> found;
  for (std::sregex_iterator match{text.begin(), text.end(), expression}, end; match != end; ++match)
    found.insert((*match)[1]);
  return found;
}

/// What an SVG says and joins, leaving out the positions, which depend on the fonts installed.
std::multiset<std::string> contents_of(const std::string& svg) {
  return all_in(svg, ">([^<>]+)</(?:text|title)>");
}

/// The attributes of each wire between two nodes.
std::string wires(const std::string& dot, std::string_view from, std::string_view to) {
  const std::string pattern = fmt::format(R"("{}"\S* -> "{}"\S* (\[.*\]))", from, to);
  return fmt::format("{}", fmt::join(all_in(dot, pattern.c_str()), ""));
}

TEST(Drawing, ShowsTheEightBlocksWithTheThesissSymbols) {
  const std::string svg = exported(Sandbox{}, {"tstar"}, "x.svg");
  EXPECT_EQ(all_in(svg, R"((class="cluster"))").size(), 8);
  EXPECT_THAT(contents_of(svg), testing::IsSupersetOf({"block1", "block8", "C", "m", "M", "P", "E",
                                                       "S", "SI", "MEM", "T n=8", "tau", "mu"}));
  EXPECT_THAT(svg, HasSubstr("Figure 2.3 is reconstructed"));
}

TEST(Drawing, MarksControlInputsAndInferredWires) {
  const std::string dot = exported(Sandbox{}, {"tstar"}, "x.dot");
  using testing::AllOf;
  EXPECT_THAT(wires(dot, "tstar.block1.gate", "tstar.block3.s3"),
              AllOf(HasSubstr("dashed"), Not(HasSubstr("odot"))));
  EXPECT_THAT(wires(dot, "tstar.block1.s1", "tstar.block3.s3"),
              AllOf(HasSubstr("odot"), Not(HasSubstr("dashed"))));
}

TEST(Drawing, InTheManualIsCurrent) {
  EXPECT_EQ(contents_of(read_file(FROGSIM_SOURCE_DIR "/docs/images/tstar.svg")),
            contents_of(exported(Sandbox{}, {"tstar"}, "x.svg")))
      << "run: frogsim export tstar -o docs/images/tstar.svg";
  EXPECT_EQ(contents_of(read_file(FROGSIM_SOURCE_DIR "/docs/images/repaired.svg")),
            contents_of(exported(Sandbox{}, {"tstar", "--set", "tstar.netlist=repaired"}, "x.svg")))
      << "run: frogsim export tstar --set tstar.netlist=repaired -o docs/images/repaired.svg";
}

TEST(Drawing, OfAChainIsBoxesWithNamedPorts) {
  const Sandbox sandbox;
  EXPECT_THAT(wires(exported(sandbox, {"chain"}, "x.dot"), "chain.tstar1", "chain.tstar2"),
              testing::MatchesRegex(R"(\[class=net[0-9]+\])"));
  const std::string svg = exported(sandbox, {"chain"}, "x.svg");
  EXPECT_EQ(contents_of(svg).count("E"), 3);
  EXPECT_THAT(svg, Not(HasSubstr("Figure 2.3")));
}

TEST(Drawing, OfAnInnerPart) {
  EXPECT_THAT(
      contents_of(exported(Sandbox{}, {"frog", "--scope", "frog.filter.plane1.miu"}, "x.svg")),
      testing::IsSupersetOf({"mis1", "mis4", "frog.filter.plane1.miu.NODEC4"}));
}

TEST(Drawing, NamesPortsAfterNetsWhereANetlistHasNoAliases) {
  const Sandbox sandbox;
  const std::string bench =
      std::regex_replace(exported(sandbox, {"chain"}, "x.bench"), std::regex{"# @alias.*\n"}, "");
  const auto contents = contents_of(exported(sandbox, {sandbox.write("x.bench", bench)}, "x.svg"));
  EXPECT_THAT(contents, testing::IsSupersetOf({"block8.e", "tstar1.block8.e", "block7.d"}));
  EXPECT_THAT(contents_of(exported(sandbox, {"x.bench", "--scope", "chain.tstar2"}, "x.svg")),
              testing::IsSupersetOf({"tstar1.block8.e", "block8.e", "mem3"}));
}

TEST(Drawing, KeepsNamesAsText) {
  const Sandbox sandbox;
  sandbox.write("x.bench", R"(INPUT(</script>)
    INPUT("q'\)
    OUTPUT(&lt;\N)
    # @scope <b> <i>&nbsp;)"
                           "\xff"
                           R"(
    <b>.&x;--> = AND(</script>, "q'\)
    &lt;\N = NOT(<b>.&x;-->))");
  const std::string svg = exported(sandbox, {"x.bench"}, "x.svg");
  EXPECT_THAT(
      all_in(svg, ">([^<>]+)</text>"),
      testing::IsSupersetOf({"&lt;/script&gt;", R"(&quot;q&#39;\)", R"(&amp;lt;\N)", "&lt;b&gt;",
                             "&amp;x;&#45;&#45;&gt;", "&lt;i&gt;&amp;nbsp;\uFFFD"}));
  EXPECT_THAT(svg, Not(HasSubstr("&x;")));
}

TEST(Drawing, TooLargeToLayOutIsRefusedButItsDotIsNot) {
  std::string bench = "INPUT(n0)\nOUTPUT(n500)\n";
  for (int i = 1; i <= 500; ++i) bench += fmt::format("n{} = AND(n0, n{})\n", i, i - 1);
  const Sandbox sandbox;
  const Finished refused =
      sandbox.frogsim({"export", sandbox.write("x.bench", bench), "-o", "x.svg"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("too long to lay out"));
  EXPECT_THAT(sandbox.files(), ElementsAre("x.bench"));
  EXPECT_EQ(all_in(exported(sandbox, {"x.bench"}, "x.dot"), "( -> )").size(), 1001);
}

TEST(Drawing, RefusesABadScope) {
  const Sandbox sandbox;
  EXPECT_THAT(sandbox.frogsim({"export", "chain", "--scope", "chain.tsar2", "-o", "x.svg"}).err,
              HasSubstr(R"(the closest is "chain.tstar2")"));
  EXPECT_THAT(sandbox.frogsim({"export", "chain", "--scope", "chain", "-o", "x.v"}).err,
              HasSubstr("--scope chooses what to draw"));
  EXPECT_THAT(sandbox.files(), IsEmpty());
}

}  // namespace
}  // namespace frogsim::test
