// Input at and past each stated limit, under a memory cap of 1 GB.

#include <fmt/format.h>

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// `limits` are options of ulimit.
Finished capped(const Sandbox& sandbox, const std::string& command,
                const std::string& limits = "-v 1048576") {
  return sandbox.shell(fmt::format("ulimit {} && {}", limits, command));
}

/// `pattern` filled in with i and i - 1, for each i from 1 to `count`.
std::string repeated(const std::string& pattern, int count) {
  std::string text;
  for (int i = 1; i <= count; ++i) text += fmt::format(fmt::runtime(pattern), i, i - 1);
  return text;
}

std::string inverters(int depth) {
  return fmt::format("INPUT(n0)\nOUTPUT(n{})\n", depth) + repeated("n{0} = NOT(n{1})\n", depth);
}

std::string world_of(int regions) {
  return "[[stimulus]]\nname = \"fly\"\nvisuals = [0.8, 0.7, 0.7, 0.6]\ngood = 0.9\nprobability = "
         "[1" +
         repeated(", 0", regions - 1) + "]\n";
}

TEST(UnderAMemoryCap, InputPastEachLimitIsRefused) {
  const Sandbox sandbox;
  sandbox.write("wide.csv", "op,b" + repeated(",a{0}", 7));
  sandbox.write("wide.toml", world_of(257));
  sandbox.write("many.bench", repeated("n{0}=C(n{1})\n", 2'000'001));
  sandbox.write("fan.bench", "INPUT(a)\nOUTPUT(y)\ny = AND(a" + repeated(", a", 10'000) + ")");
  sandbox.write("one.bench", inverters(1));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"run chain <(yes write,0.8,0.9)", "256 MB"},
      {"run chain wide.csv", "limit is 6"},
      {"run frog wide.toml", "256"},
      {"run chain --set chain.length=10001", "10000"},
      {"run frog --set chain.length=223", "limit is 40000"},
      {"run frog --set world.trials=1000000001", "1000000000"},
      {"run frog --set world.trials=1000000000 --set cycle.on=1s", "1000000 s"},
      {"run chain --set delay.mu=1.001s", "1 s"},
      {"run many.bench", "many.bench:2000001: more than the limit of 2000000 elements"},
      {"run fan.bench", "10000"},
      {"run one.bench --set vectors.count=50000001", "50000000"},
      {"sweep chain --vary delay.mu=0ps:1s:1ps", "limit of 1000000 points"},
      {"sweep chain --vary delay.mu=0ps:1ns:1ps --vary delay.tau=0ps:1ns:1ps", "limit is 1000000"},
      {"yield chain --samples 1000000001", "1000000000"},
  };
  for (const auto& [arguments, message] : cases) {
    const Finished finished = capped(sandbox, "frogsim " + arguments);
    EXPECT_EQ(finished.status, 2) << arguments;
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "");
  }
}

TEST(UnderAMemoryCap, InputWithinTheLimitsThatWouldNotFitIsRefusedBeforeItIsBuilt) {
  const Sandbox sandbox;
  sandbox.write("pins.bench", "INPUT(a)\nOUTPUT(y1)\n" +
                                  repeated("y{0} = AND(a" + repeated(",a", 9000) + ")\n", 300));
  sandbox.write("wide.bench", repeated("INPUT(a{0})\n", 10'000) + "OUTPUT(y)\ny = NOT(a1)\n");
  sandbox.write("timed.csv", "time,a1\n" + repeated("{0}us,1\n", 20'000));
  sandbox.write("one.bench", inverters(1));
  sandbox.write("list.toml", "x = [" + repeated("1,", 2'000'000) + "1]\n");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"frog --set chain.length=200", "a circuit of 36000 T*-elements"},
      {"pins.bench", "pins.bench:78: by this line the netlist"},
      {"wide.bench timed.csv", "by this line the script"},
      {"one.bench --set vectors.count=50000000", "so long a run of random vectors"},
      {"chain --config list.toml", "list.toml:1: by this line the file"}};
  for (const auto& [arguments, message] : cases) {
    const Finished finished = capped(sandbox, "frogsim run " + arguments, "-v 400000");
    EXPECT_EQ(finished.status, 2) << arguments;
    EXPECT_THAT(finished.err, HasSubstr(message + " needs more than the 409 MB of memory"));
  }
}

TEST(UnderAMemoryCap, AJobThatOutgrowsMemoryAllTheSameEndsWithAMessage) {
  const Finished finished =
      capped(Sandbox{}, "frogsim run frog --set chain.length=9 --report r.html", "-v 272000");
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("out of memory"));
}

TEST(UnderAMemoryCap, ADrawingNeverCrashesForLackOfIt) {
  for (int megabytes = 150; megabytes <= 250; megabytes += 20) {
    const Finished finished =
        capped(Sandbox{}, "frogsim run frog --set world.trials=2000 --report r.html",
               fmt::format("-v {}000", megabytes));
    EXPECT_THAT(finished.status, testing::AnyOf(0, 2)) << megabytes << " MB";
  }
}

TEST(UnderAMemoryCap, ANetlistAHundredThousandGatesDeepFitsASmallStack) {
  const Sandbox sandbox;
  sandbox.write("deep.bench", inverters(100'000));
  sandbox.write("s.csv", "n0\n0.7\n");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"run --format csv", "1,0.7,0.7"},
      {"paths", "100000 ns"},
      {"explain --net n100000", "of 100001 causes"},
      {"yield --samples 2 --format csv", "2,0,100"}};
  for (const auto& [verb, expected] : cases) {
    const Finished finished =
        capped(sandbox, "frogsim " + verb + " -- deep.bench s.csv", "-s 512 -v 1048576");
    EXPECT_EQ(finished.status, 0) << verb << finished.err;
    EXPECT_THAT(finished.out, HasSubstr(expected));
  }
}

TEST(Loops, ARingOscillatorEndsAndNamesItsLoopAlone) {
  const Sandbox sandbox;
  sandbox.write("ring.bench", "INPUT(go)\nOUTPUT(n20)\n" + repeated("n{0} = NOT(n{1})\n", 20) +
                                  "n0 = BUFF(z)\nx = AND(go, z)\ny = NOT(x)\nz = BUFF(y)\n");
  sandbox.write("s.csv", "go\n1\n");
  for (const char* setting :
       {"seed=1", "delay.spread=30%", "delay.model=transport", "cycle.on=1s", "delay.gates=0"}) {
    for (const char* engine : {"systemc", "fast"}) {
      const Report report =
          report_of(sandbox, {"run", "ring.bench", "s.csv", "--set", setting, "--engine", engine});
      EXPECT_EQ(report.status, 1) << setting;
      EXPECT_THAT(report.column("findings", "element"), ElementsAre("ring.x")) << setting;
      EXPECT_THAT(report.column("findings", "what"),
                  ElementsAre(testing::EndsWith(" ring.x, ring.y, ring.z")));
    }
  }
}

TEST(Loops, OneThatOnlyFollowsARingIsNotBlamedAtAnyPhase) {
  const Sandbox sandbox;
  sandbox.write("n.bench",
                "INPUT(a)\nOUTPUT(r)\ny = NAND(a, z)\nz = BUFF(y)\nq = OR(y, r)\nr = AND(q, y)\n");
  sandbox.write("s.csv", "a\n1\n");
  for (int on = 20; on < 26; ++on) {
    const Report report =
        report_of(sandbox, {"run", "n.bench", "s.csv", "--set", fmt::format("cycle.on={}ns", on)});
    EXPECT_THAT(report.column("findings", "what"), ElementsAre(testing::EndsWith(" n.y, n.z")));
  }
}

TEST(Loops, ALatchAtRestIsNotBlamedForSlowLogicAfterIt) {
  const Sandbox sandbox;
  sandbox.write("latch.bench", "INPUT(set)\nOUTPUT(n20)\nn0 = OR(set, held)\nheld = BUFF(n0)\n" +
                                   repeated("n{0} = NOT(n{1})\n", 20));
  const Report report = report_of(
      sandbox,
      {"run", "latch.bench", sandbox.write("s.csv", "set\n1\n"), "--set", "cycle.on=10ns"});
  EXPECT_THAT(report.column("findings", "what"), ElementsAre(Not(HasSubstr("loop"))));
}

}  // namespace
}  // namespace frogsim::test
