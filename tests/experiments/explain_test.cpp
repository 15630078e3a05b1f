#include "tests/support/conditions.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Report explain(const std::string& rows, const Arguments& options) {
  const Sandbox sandbox;
  const std::string script = "op,a1,b,cycle.on,cycle.off,cycle.a_rise,cycle.b_rise\n" + rows;
  return report_of(sandbox, Arguments{"explain", "chain", sandbox.write("s.csv", script)} +
                                set(kConditions) + options);
}

TEST(Explain, NamesEachRaceAndItsMargin) {
  struct Case {
    const char* rows;
    Arguments settings;
    const char *at, *first, *second, *margin_ps;
  };
  constexpr const char* kOnce = "write,.8,.6";
  for (const Case& race : std::vector<Case>{
           {kOnce, {"delay.mu=12ns"}, "tstar1.block8.e", "(d8)", "(c8)", "1000"},
           {kOnce, {"delay.mu=5ns"}, "tstar1.block8.e", "(d8)", "(c8)", "8000"},
           {"write,.8,.6\nwrite,.8,.9",
            {"delay.mu=17ns"},
            "tstar1.block8.e",
            "(d8)",
            "(c8)",
            "1000"},
           {"write,.8,.6\nwrite,.8,.6",
            {"delay.tau=3ns"},
            "tstar1.block5.s5",
            "(d4)",
            "(m4)",
            "1000"},
           {"write,.8,.6\nwrite,.8,.6",
            {"delay.tau=2.5ns"},
            "tstar1.block5.s5",
            "(d4)",
            "(m4)",
            "1500"},
           {kOnce, {"cycle.on=6.999ns"}, "tstar1.block7.w", "mu7", "p", "999"},
           {"write,.8,.6\nwrite,.6,.6,26.999ns", {}, "tstar2.block7.w", "mu7", "p", "999"},
           {"write,.8,.6,,40ns\nwrite,.6,.6", {}, "tstar3.block1.m1", "(s1)", "(e)", "1000"},
           {kOnce, {"cycle.a_fall=2ns"}, "tstar1.block4.m4", "(c4)", "(si4l)", "1000"},
           {kOnce, {"cycle.b_fall=10ns"}, "tstar2.block3.s3", "(gate)", "(s1)", "1000"},
           {"write,.8,.6\nwrite,.8,.9,,,6ns", {}, "tstar1.block8.e", "(d8)", "(c8)", "1000"},
           {"write,.8,.6\nwrite,.8,.9,,,,3ns", {}, "tstar1.block8.e", "(d8)", "(c8)", "1000"}}) {
    SCOPED_TRACE(race.rows + testing::PrintToString(race.settings));
    const Report report = explain(race.rows, set(race.settings));
    EXPECT_EQ(report.status, 1);
    EXPECT_EQ(report.fields.at("race_at"), std::string{"chain."} + race.at);
    EXPECT_THAT(report.fields.at("race_first"), testing::EndsWith(race.first));
    EXPECT_THAT(report.fields.at("race_second"), testing::EndsWith(race.second));
    EXPECT_EQ(report.fields.at("race_margin_ps"), race.margin_ps);
  }
}

TEST(Explain, SaysHowLateAReadWas) {
  const Report report = explain("write,.8,.6\nread,.8,,5.999ns", {});
  EXPECT_THAT(report.fields.at("summary"), HasSubstr("0.001 ns after the sample"));
  EXPECT_EQ(report["chain"].size(), 7);
}

TEST(Explain, TracesAChangeBackToAnInput) {
  const Report report = explain("write,.8,.6", {"--net", "tstar1.block3.mem3", "--at", "100ns"});
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report.column("chain", "net"),
              ElementsAre("chain.B", "chain.tstar1.block1.s1", "chain.tstar1.block1.m1",
                          "chain.tstar1.block1.gate", "chain.tstar1.block3.s3",
                          "chain.tstar1.block3.mem3"));
  EXPECT_THAT(report.column("chain", "time_ps"),
              ElementsAre("20000", "21000", "22000", "23000", "24000", "25000"));
}

TEST(Explain, ListsAPulseThatWasSwallowed) {
  const Report report =
      explain("write,.8,.6", {"--net", "tstar1.E", "--at", "40ns", "--set", "delay.mu=12.25ns"});
  EXPECT_THAT(report["swallowed"], Contains(Record{{"time_ps", "32250"},
                                                   {"net", "chain.tstar1.block8.e"},
                                                   {"value", "1.0"},
                                                   {"width_ps", "750"},
                                                   {"delay_ps", "1000"}}));
}

TEST(Explain, NamesTheElementWhosePinsWereSwapped) {
  const auto swapped = [](const std::string& element, const std::string& first,
                          const std::string& second) {
    const Sandbox sandbox;
    const std::string prefix = "chain.tstar1.";
    const std::string netlist =
        edited_export(sandbox, "chain", '(' + prefix + first + ", " + prefix + second,
                      '(' + prefix + second + ", " + prefix + first);
    EXPECT_EQ(sandbox.frogsim({"verify", netlist}).status, 1);
    EXPECT_EQ(report_of(sandbox, {"explain", netlist}).fields.at("culprit"), prefix + element);
  };
  swapped("block7.d", "block7.t", "block7.ml7");
  swapped("block5.s5", "block4.d4", "block4.m4");
  swapped("block6.nv", "block6.stored", "block6.matched");
}

TEST(Explain, RefusesANameThatFitsNoNetOrMany) {
  EXPECT_THAT(Sandbox{}.frogsim({"explain", "chain", "--net", "mem3"}).err,
              HasSubstr("fits 3 nets"));
  EXPECT_THAT(Sandbox{}.frogsim({"explain", "chain", "--net", "chain.tstar1.block3.mem4"}).err,
              HasSubstr("the closest is \"chain.tstar1.block3.mem3\""));
}

TEST(Paths, RunThroughMemoriesAndOnceRoundEachLoop) {
  const auto paths = [](const Arguments& ends) {
    return report_of(Sandbox{}, Arguments{"paths", "tstar"} + ends);
  };
  const Report through = paths({"--from", "B", "--to", "E"});
  EXPECT_EQ(through["paths"].at(0).at("shortest_ps"), "10000");  // s1 s3 e3 matched nv p w si8 c8 e
  // s1 m1 gate s3 mem3, round by c1 m1 gate s3, then d4 s5 mem5 e5 matched nv sin mu7 w si8 c8 e.
  EXPECT_EQ(through["paths"].at(0).at("longest_ps"), "28000");
  EXPECT_EQ(paths({"--from", "B", "--to", "mem3"})["paths"].at(0).at("longest_ps"), "5000");
  EXPECT_EQ(paths({"--from", "w", "--to", "D"})["paths"].at(0).at("longest_ps"), "2000");
  EXPECT_THAT(paths({"--from", "D", "--to", "w"})["paths"], IsEmpty());
  EXPECT_EQ(paths({})["paths"].size(), 8);
}

}  // namespace
}  // namespace frogsim::test
