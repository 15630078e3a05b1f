#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Report classify(std::string_view patterns, const Arguments& assignments = {}) {
  const Sandbox sandbox;
  return report_of(sandbox,
                   Arguments{"run", "art2", sandbox.write("in.csv", patterns)} + set(assignments));
}

Report example_with(const Arguments& assignments) {
  return report_of(Sandbox{}, Arguments{"run", "art2"} + set(assignments));
}

TEST(Art2, GivesTheSameNumbersOnceAPassFitsInThePeriod) {
  for (const std::string search : {"art2.search=clean", "art2.search=race"}) {
    const Report slow = example_with({search, "art2.detail=true", "art2.period=1us"});
    EXPECT_EQ(slow.status, 0);
    EXPECT_EQ(example_with({search, "art2.detail=true", "art2.period=25ns"}).untimed_rows(),
              slow.untimed_rows());
  }
}

TEST(Art2, GoesWrongUnderAShortClockOrASlowModule) {
  for (const std::string fault : {"art2.period=5ns", "art2.period=2ps", "art2.gate_delay=1us",
                                  "art2.adder_delay=1us", "art2.normaliser_delay=1us"}) {
    const Report report = example_with({fault});
    EXPECT_EQ(report.status, 1) << fault;
    EXPECT_EQ(report.kinds().count("mismatch"), 1U) << fault;
  }
}

TEST(Art2, FailsToVerifyWithAnotherLearningRate) {
  EXPECT_EQ(Sandbox{}.frogsim({"verify", "art2", "--set", "art2.rate=0.105"}).status, 1);
}

TEST(Art2, SaysThatTheFortiethRowIsNotReproducedAndExitsZero) {
  const Report report = report_of(Sandbox{}, {"verify", "art2"});
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report["checks"], testing::Contains(Record{{"result", "not reproduced"},
                                                         {"item", "40th record"},
                                                         {"figure", "a1 step 10, as recorded"},
                                                         {"measured", "node 4, normr 1.00"},
                                                         {"required", "node 1, normr 0.74"},
                                                         {"basis", "source"},
                                                         {"learning", "yes"}}));
}

TEST(Art2, ReadsColumnsOfAnyWidthInAnyOrder) {
  const Report report = classify("in2;Pattern;in0;in1\n0;x;0,5;0\n7;y;0;0\n0;z;90;1\n");
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report.column("rows", "winner"), ElementsAre("0", "1", "0"));
  EXPECT_THAT(report.column("groupings", "groups"), ElementsAre("x z / y", "x z / y", "none"));
}

TEST(Art2, LeavesANodeFreeWhenLearningIsOffAndMakesNoGroupOfIt) {
  const Report report = classify("pattern,in0,in1,learning\nx,1,0,no\ny,0,1,1\nx,1,0,1\n");
  EXPECT_THAT(report.column("rows", "winner"), ElementsAre("0", "0", "1"));
  EXPECT_THAT(report.column("groupings", "groups"), ElementsAre("y", "x / y", "x / y", "x"));
}

TEST(Art2, LearnsNothingFromABlankOrWhenEveryNodeFails) {
  const Report report = classify("pattern,in0,in1,in2\nblank,0,0,0\nx,1,1,0\ny,0,1,1\nx,1,1,0\n",
                                 {"art2.categories=1"});
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report.column("rows", "outcome"),
              ElementsAre("null", "category", "no category", "category"));
  EXPECT_THAT(report.column("rows", "reset"), ElementsAre("0", "0", "1", "0"));
}

TEST(Art2, NamesTheColumnsThatItIgnores) {
  const Sandbox sandbox;
  sandbox.write("in.csv", "pattern,in0,colour\nx,1,0\n");
  for (const Arguments& command : {Arguments{"run", "art2", "in.csv"},
                                   {"sweep", "art2", "in.csv", "--vary", "art2.rho=0,1"}}) {
    for (const char* format : {"table", "csv", "json"}) {
      const Finished run = sandbox.frogsim(command + Arguments{"--format", format});
      EXPECT_EQ(run.status, 0);
      EXPECT_THAT(run.out + run.err, testing::ContainsRegex("not read: .*colour")) << format;
    }
  }
}

TEST(Art2, RefusesABadFileWithThePlaceAndCause) {
  const Sandbox sandbox;
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"pattern,in0\n", "in.csv: there are no patterns"},
           {"pattern,x\nA,1\n", "in.csv:1: there are no inputs"},
           {"in0,in1\n1,1\n", "in.csv:1: no column is named pattern"},
           {"pattern,in0,in2\nA,1,1\n", "in.csv:1: there is a column \"in2\" but no in1"},
           {"pattern,in0,in0\nA,1,1\n", "in.csv:1: two columns are named \"in0\""},
           {"pattern,in0,in1\nA,1\n", "in.csv:2: in1 is empty"},
           {"pattern,in0\n,1\n", "in.csv:2: the pattern needs a name"},
           {"pattern,in0\nA,-1\n", "in.csv:2: in0: \"-1\" is outside 0 to"},
           {"pattern,in0,learning\nA,1,2\n", "in.csv:2: learning takes 1 or 0"}}) {
    const Finished run = sandbox.frogsim({"run", "art2", sandbox.write("in.csv", text)});
    EXPECT_EQ(run.status, 2) << text;
    EXPECT_THAT(run.err, HasSubstr(message));
  }
}

TEST(Art2, NothingInAFileIsPassedOverInSilence) {
  EXPECT_THAT(classify("pattern,in0,in1\n#1,1,0\n# a comment\nB,0,1\n").column("rows", "pattern"),
              ElementsAre("#1", "B"));
  const auto complaint = [](const char* patterns) {
    const Sandbox sandbox;
    return sandbox.frogsim({"run", "art2", sandbox.write("in.csv", patterns), "--format", "csv"})
        .err;
  };
  EXPECT_THAT(complaint("pattern,in0,in1,learn\nA,1,0,0\n"), HasSubstr("name it \"learning\""));
  EXPECT_THAT(complaint("pattern,in0,in1,rho\nA,1,0,0.5\n"), HasSubstr("were not read: \"rho\""));
}

TEST(Art2, RefusesANetworkTooLargeForMemory) {
  const Sandbox sandbox;
  const auto complaint = [&](int inputs, const std::string& categories) {
    std::string header = "pattern";
    std::string row = "x";
    for (int i = 0; i < inputs; ++i) {
      header += ",in" + std::to_string(i);
      row += ",1";
    }
    return sandbox
        .frogsim(Arguments{"run", "art2", sandbox.write("in.csv", header + '\n' + row)} +
                 set({"art2.categories=" + categories}))
        .err;
  };
  EXPECT_THAT(complaint(20'001, "1"), HasSubstr("20001 inputs, and the limit is 20000"));
  EXPECT_THAT(complaint(2000, "151"), HasSubstr("lower art2.categories to 150"));
}

}  // namespace
}  // namespace frogsim::test
