#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

TEST(Results, EachBuiltInExamplePassesInSilence) {
  for (const char* circuit : {"tstar", "chain", "memory", "mis", "miu", "plane", "frog"}) {
    const Finished finished = Sandbox{}.frogsim({"run", circuit});
    EXPECT_EQ(finished.status, 0) << circuit;
    EXPECT_THAT(finished.out, HasSubstr("\nPASS: "));
    EXPECT_EQ(finished.err, "");
  }
}

TEST(Results, CsvHoldsOnlyRowsAndFindingsGoToStandardError) {
  const Sandbox sandbox;
  const Finished finished =
      sandbox.frogsim({"run", "chain", sandbox.write("s.csv", "op,a1,b\nwrite,.8,.9\nread,.8,"),
                       "--format", "csv", "--set", "delay.mu=12ns"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(
      finished.out,
      "cycle,op,a1,b,nbhood,out,start_ps\n1,write,0.8,0.9,1,0,20000\n2,read,0.8,0,0,0.09,300000\n");
  EXPECT_THAT(finished.err, HasSubstr("NBHOOD leaked past tstar1 13 ns into the cycle"));
  EXPECT_THAT(finished.err, HasSubstr("Try: lengthen delay.mu"));
}

TEST(Results, TheMisFollowsTable31) {
  EXPECT_EQ(
      Sandbox{}.shell("frogsim run mis --format csv | cut -d, -f1-7").out,
      "cycle,g,b,p,out,alarm,nodec\n1,0.7,0.2,0,0.7,0,0\n2,0.2,0.7,0,0.3,0,0\n3,0,0.6,0.9,0,0.9,0\n"
      "4,0.65,0.6,0,0.65,0,0\n5,0.64,0.6,0,0,0,1\n6,0.49,0,0,0,0,1\n");
}

TEST(Results, TheDefaultCycleGrowsWithTheChainAndItsDelays) {
  std::string script = "op,a1,a2,b";
  for (int i = 0; i < 100; ++i)
    script += "\nwrite," + std::to_string(10 + i / 10 * 10) + "%," +
              std::to_string(10 + i % 10 * 10) + "%,1";
  const Report report =
      run_on("chain", script + "\nread,1,1,",
             {"chain.length=100", "delay.mu=200ns", "delay.gates=2ns", "delay.tau=20ns"});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report["rows"].back().at("out"), "0.1666666");
}

TEST(Settings, LaterOnesWin) {
  const Sandbox sandbox;
  const Arguments bad{"--config", sandbox.write("bad.toml", "delay.mu = '12ns'")};
  const Arguments good{"--config", sandbox.write("good.toml", "[delay]\nmu = '30 ns'")};
  const Arguments run{"run", "chain"};
  EXPECT_EQ(sandbox.frogsim(run + bad + good).status, 0);
  EXPECT_EQ(sandbox.frogsim(run + good + bad).status, 1);
  EXPECT_EQ(sandbox.frogsim(run + bad + set({"delay.mu=30ns"})).status, 0);
}

TEST(Worlds, TheShippedFileIsTheDefaultAndASeedChangesIt) {
  const Sandbox sandbox;
  const Arguments shipped{"run", "frog", FROGSIM_SOURCE_DIR "/testbench/examples/1973.toml"};
  const std::string built_in = sandbox.frogsim({"run", "frog"}).out;
  EXPECT_TRUE(sandbox.frogsim(shipped).out == built_in);
  EXPECT_FALSE(sandbox.frogsim(shipped + set({"world.seed=2"})).out == built_in);
}

TEST(Worlds, AStimulusNameStaysText) {
  const Sandbox sandbox;
  const Arguments run{"run", "frog", sandbox.write("w.toml", R"(world.trials = 1
    stimulus = [{name = '=a "é", $end', visuals = [0.8], good = 0.9, probability = [1]}])")};
  EXPECT_THAT(sandbox.frogsim(run + Arguments{"--format", "csv"}).out,
              HasSubstr(R"(1,"'=a ""é"", $end",1,)"));
  EXPECT_EQ(report_of(sandbox, run + Arguments{"--vcd", "x.vcd"})["rows"][0].at("stimulus"),
            R"(=a "é", $end)");
  EXPECT_THAT(ParsedVcd{sandbox.read("x.vcd")}.texts.at("testbench.stimulus").back(),
              HasSubstr(R"(=a\040"\303\251",\040\044end)"));
}

}  // namespace
}  // namespace frogsim::test
