// What can be told from a page's text. pages_test.mjs reads pages in a browser.

#include <set>

#include "src/plot/curve.h"
#include "src/render/result_colour.h"
#include "src/report/drawing_set.h"
#include "src/run/design.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;

const Arguments kLeak = Arguments{"run", "chain"} + set({"delay.mu=12ns"});
const Arguments kReport{"--report", "x.html"};

std::string page_of(const std::string& command, const Sandbox& sandbox = {}) {
  const Finished finished = sandbox.shell("frogsim " + command + " --report x.html");
  EXPECT_NE(finished.status, 2) << finished.err;
  return sandbox.read("x.html");
}

TEST(Pages, SayHowTheyWereMadeAndAreTheSameBytesEachTime) {
  const Sandbox sandbox;
  sandbox.write("s.csv", "op,a1,b\nwrite,.8,.9\n");
  sandbox.write("c.toml", "seed = 7\n");
  for (const std::string job : {"run tstar s.csv", "explain tstar s.csv", "faults tstar s.csv",
                                "sweep tstar s.csv --vary delay.tau=1ns,9ns", "run rat"}) {
    const std::string command = job + " --config c.toml";
    const std::string page = page_of(command, sandbox);
    EXPECT_THAT(page, AllOf(HasSubstr("<code>frogsim " + command), HasSubstr("<code>seed=7</code>"),
                            HasSubstr(job == "run rat" ? "<dd>built in<" : "<dd>s.csv<"),
                            ContainsRegex("Version</dt><dd>[0-9]+\\.[0-9]+")));
    EXPECT_TRUE(page == page_of(command, sandbox)) << job;
  }
}

/// The allocator's addresses differ from run to run, and Graphviz would follow them.
TEST(ReportPage, DrawsTheWholeMachineAlikeEachTime) {
  const std::string command = "run frog --set world.trials=1";
  const std::string page = page_of(command);
  for (int run = 0; run < 3; ++run) EXPECT_TRUE(page == page_of(command));
}

TEST(Pages, StartWithAVerdictThatClaimsOnlyWhatWasChecked) {
  const Sandbox sandbox;
  sandbox.write("m.bench", "INPUT(a)\nOUTPUT(y)\ny = MEM(a)\n");
  sandbox.shell("frogsim export tstar -o t.bench; sed -i '/mem5 =/s/MEM/BUFF/' t.bench");
  for (const auto& [command, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"run tstar", R"(pass" role="status">PASS)"},
           {"run t.bench", R"(doubt" role="status">UNDECIDED)"},
           {"verify m.bench", R"(doubt" role="status">UNDECIDED)"},
           {"verify tstar --set delay.tau=1ns", R"(fail" role="status">FAIL)"},
           {"sweep tstar --vary delay.tau=1ns,9ns",
            R"(fail" role="status">MEASURED, WITH FAILURES: 1 of 2)"},
           {"sweep tstar --vary seed=1,2 --shard 1/2", R"(doubt" role="status">Shard 1 of 2)"},
           {"faults tstar", R"(plain" role="status">RESULT)"}}) {
    EXPECT_THAT(page_of(command, sandbox), HasSubstr("class=\"verdict " + verdict)) << command;
  }
}

TEST(ExperimentPages, MarkFailingRowsAndTheTightestSlack) {
  EXPECT_THAT(page_of("margins tstar"), ContainsRegex("tightest</td><td>tau, rewrite"));
  EXPECT_THAT(page_of("margins tstar --set delay.tau=2ns"),
              AllOf(ContainsRegex("fails</td><td>tau, rewrite"), HasSubstr("slack is -1.001 ns")));
}

TEST(Pages, AShmooListsItsEdges) {
  const auto result = [](const char* name) {
    return fmt::format(R"(<td><i class="swatch" style="background:{}"></i>{}</td>)",
                       colour_of_result(name), name);
  };
  const std::string page =
      page_of("sweep tstar --vary delay.tau=5ns,2ns,3ns,4ns --vary seed=1:3:1");
  EXPECT_THAT(page,
              HasSubstr("<tbody>\n<tr><td>delay.tau</td><td>3ns</td>" + result("block5-copy") +
                        "<td>4ns</td>" + result("pass") + "<td>seed = 1 to 3</td></tr>\n</tbody>"));
  EXPECT_THAT(page, HasSubstr(fmt::format(R"(fill="{}" data-first="0" data-last="1")",
                                          colour_of_result("block5-copy"))));
}

TEST(Pages, TheCommonResultsDifferInColour) {
  const std::vector<std::string_view> results{kPassed,
                                              kNotRun,
                                              "nbhood-leaked",
                                              "nbhood-left-over",
                                              "block5-copy",
                                              "taste-without-visuals",
                                              "t-stepped-twice",
                                              "t-stepped-unasked",
                                              "write-incomplete",
                                              "not-settled",
                                              "wrong-output",
                                              "wrong-state",
                                              "oscillation",
                                              "impossible"};
  std::set<std::string_view> colours;
  for (const std::string_view result : results) colours.insert(colour_of_result(result));
  EXPECT_EQ(colours.size(), results.size());
}

TEST(Pages, ACurveHasItsNumbersInOrderAndAtTheirTrueDistance) {
  const Curve::Estimate point{};
  const std::string svg =
      Curve{"x", "y", {"1us", "0", "250ns"}, {{"", {point, point, point}}}}.svg("");
  std::vector<double> places;
  for (std::size_t at = 0; (at = svg.find("cx=\"", at)) != std::string::npos;)
    places.push_back(std::stod(svg.substr(at += 4)));
  ASSERT_EQ(places.size(), 3);
  EXPECT_DOUBLE_EQ((places[1] - places[0]) / (places[2] - places[0]), 0.25);
}

TEST(Pages, ALearningPlotNamesEveryPattern) {
  const Sandbox sandbox;
  std::string patterns = "pattern,in0,in1\n";
  for (int i = 0; i < 70; ++i) patterns += fmt::format("name{},1,{}\n", i, i);
  const std::string page = page_of("run art2 " + sandbox.write("in.csv", patterns), sandbox);
  for (int i = 0; i < 70; ++i) EXPECT_THAT(page, HasSubstr(fmt::format(">name{}</text>", i)));
}

TEST(ReportPage, DrawsEveryTStarFromAFewDrawings) {
  isolated([] {
    const Design design{Job{"frog"}};
    const DrawingSet set = draw_every_scope(design.netlist());
    EXPECT_EQ(std::ranges::count_if(
                  set.instances,
                  [](const auto& each) { return leaf_of(each.scope).starts_with("tstar"); }),
              540);
    EXPECT_LT(set.svgs.size(), 40);
  });
}

TEST(ReportPage, OfARunThatDoesNotCompressKeepsAWindowUnderTenMegabytes) {
  const Sandbox sandbox;
  const Finished finished = sandbox.frogsim(Arguments{"run", "clavier", "--from", "1us"} +
                                            set({"clavier.cycles=12000"}) + kReport);
  EXPECT_THAT(finished.err, AllOf(HasSubstr("holds 1000 ns to"), HasSubstr("no room for more")));
  EXPECT_LT(sandbox.read("x.html").size(), 10'000'000);
}

TEST(ReportFile, LeavesTheResultsAndTheWaveformAsTheyWere) {
  const Sandbox alone;
  const Sandbox both;
  const Arguments run = kLeak + Arguments{"--vcd", "x.vcd"};
  EXPECT_EQ(both.frogsim(run + kReport).out, alone.frogsim(run).out);
  EXPECT_EQ(both.read("x.vcd"), alone.read("x.vcd"));
  EXPECT_EQ(both.read("x.gtkw"), alone.read("x.gtkw"));
  EXPECT_THAT(both.read("x.html"), HasSubstr("nbhood-leaked"));
}

TEST(ReportFile, IsCheckedBeforeTimeZero) {
  const Sandbox sandbox;
  sandbox.write("s.html", "op,a1,b\nwrite,0.8,0.6\n");
  for (const auto& [path, message] :
       {std::pair{"missing/x.html", "cannot write"}, std::pair{"s.html", "would replace the input"},
        std::pair{"x.vcd", "end the name in .html"}}) {
    const Finished finished = sandbox.frogsim({"run", "chain", "s.html", "--report", path});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "");
  }
  EXPECT_THAT(sandbox.files(), ElementsAre("s.html"));
}

}  // namespace
}  // namespace frogsim::test
