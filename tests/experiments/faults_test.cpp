#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Report faults_of(std::string_view netlist, std::string_view script,
                 const Arguments& settings = {}) {
  const Sandbox sandbox;
  return report_of(sandbox, Arguments{"faults", sandbox.write("n.bench", netlist),
                                      sandbox.write("s.csv", script)} +
                                set(settings));
}

/// Each as "net/value" or "net>branch/value".
std::vector<std::string> undetected(const Report& report) {
  std::vector<std::string> faults;
  for (const Record& row : report["undetected"])
    faults.push_back(row.at("net") + (row.at("branch") == "null" ? "" : '>' + row.at("branch")) +
                     '/' + row.at("stuck_at"));
  return faults;
}

TEST(Faults, TheSuiteMissesTheTwoRedundantElementsAndThePortThatItDoesNotCompare) {
  const Report report = report_of(Sandbox{}, {"faults", "tstar"});
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(undetected(report),
              ElementsAre("tstar.block1.c1/1", "tstar.block3.mem3>OUTPUT/0 and 1",
                          "tstar.block7.siv>tstar.block7.mu7:1/1",
                          "tstar.block7.sin>tstar.block7.mu7:2/1", "tstar.block7.mu7/1"));
  EXPECT_EQ(report.fields.at("total"), "86");
}

TEST(Faults, AScriptDetectsWhatItsVectorsCan) {
  const Report report = faults_of("INPUT(a, b)\nOUTPUT(y)\ny = AND(a, b)", "a,b\n1,1\n0,1");
  EXPECT_THAT(undetected(report), ElementsAre("n.b/1"));
  EXPECT_THAT(report.column("faults", "equivalents"),
              ElementsAre("n.a/0 n.b/0", "null", "null", "null"));
  EXPECT_EQ(report.fields.at("detected"), "3");
  EXPECT_EQ(report.fields.at("uncollapsed"), "6");
}

TEST(Faults, ABranchCanBeRedundantWhereItsStemIsNot) {
  // y is just a. The cycle that is shorter than the spare path takes the timed way to the same
  // answer.
  const char* netlist =
      "INPUT(a, b)\nOUTPUT(y, b)\nab = AND(a, b)\ny = OR(a, ab)\nspare = DELAY[9ns](gnd)\n";
  for (const char* cycle : {"cycle.on=9ns", "cycle.on=3ns"}) {
    EXPECT_THAT(undetected(faults_of(netlist, "a,b\n0,0\n0,1\n1,0\n1,1", {cycle})),
                ElementsAre("n.ab/0", "n.spare/0 and 1", "n.b>n.ab:2/1"));
  }
}

TEST(Faults, EachGateHasItsStandardCount) {
  for (const auto& [gate, count] : std::map<std::string, std::string>{{"NAND(a, b, c)", "5"},
                                                                      {"NOR(a, b, c)", "5"},
                                                                      {"XOR(a, b, c)", "8"},
                                                                      {"MUX(a, b, c)", "8"},
                                                                      {"LUT 0x80 (a, b, c)", "5"},
                                                                      {"LUT 0xa8 (a, b, c)", "7"},
                                                                      {"AND(a, b, c, vdd)", "5"}}) {
    EXPECT_EQ(
        faults_of("INPUT(a, b, c)\nOUTPUT(y)\ny = " + gate, "a,b,c\n0,0,0").fields.at("total"),
        count)
        << gate;
  }
}

TEST(Faults, BehindAFlipFlopCountOnlyOnceAnOutputShowsThem) {
  const char* netlist = "INPUT(a)\nOUTPUT(y)\nq = DFF(a)\ny = DFF(q)\n";
  EXPECT_THAT(undetected(faults_of(netlist, "a\n1\n0")),
              ElementsAre("n.q/0", "n.y/0", "n.a/0 and 1"));
  EXPECT_THAT(undetected(faults_of(netlist, "a\n1\n0", {"vectors.observe=state"})),
              ElementsAre("n.y/0"));
  EXPECT_THAT(undetected(faults_of(netlist, "a\n1\n0\n0\n0")), IsEmpty());
}

TEST(Faults, ANetlistWithMemoryIsJudgedAgainstItsOwnSoundRun) {
  const Report report = faults_of("INPUT(a)\nOUTPUT(y)\nm = MEM(a)\ny = AND(m, a)", "a\n0\n1\n0");
  EXPECT_THAT(undetected(report), ElementsAre("n.m/1", "n.a>n.m:1/1"));
  EXPECT_THAT(report.fields.at("unchecked"), HasSubstr("only had to settle"));
}

TEST(Faults, ShardsOfANetlistAddUp) {
  const Sandbox sandbox;
  std::string netlist = "INPUT(a, n0)\nOUTPUT(n900)\n";
  for (int i = 1; i <= 900; ++i)
    netlist += 'n' + std::to_string(i) + (i % 100 == 0 ? " = DFF(n" : " = XOR(a, n") +
               std::to_string(i - 1) + ")\n";
  sandbox.write("n.bench", netlist);
  const Finished merged = sandbox.shell(
      "f='frogsim faults n.bench --set vectors.count=6'; for i in 1 2 3; do $f --shard $i/3 "
      "--format json > $i.json; done; "
      "$f --format csv > whole.csv && $f --format csv --merge 1.json 2.json 3.json");
  EXPECT_THAT(merged.out, HasSubstr("wrong-output")) << merged.err;
  EXPECT_TRUE(merged.out == sandbox.read("whole.csv"));
}

TEST(Faults, GivesNoCoverageForACircuitThatAlreadyFails) {
  const Finished finished = Sandbox{}.frogsim({"faults", "chain", "--set", "delay.mu=5ns"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("with no fault at all"));
}

}  // namespace
}  // namespace frogsim::test
