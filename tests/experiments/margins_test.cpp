#include "tests/support/conditions.h"
#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

std::map<std::string, std::string> limits_of(const Arguments& assignments,
                                             const char* circuit = "chain") {
  std::map<std::string, std::string> limits;
  const Report report = report_of(Sandbox{}, Arguments{"margins", circuit} + set(assignments));
  for (const Record& line : report["limits"])
    limits[line.at("quantity") + ' ' + line.at("bound")] = line.at("limit_ps");
  return limits;
}

TEST(Datasheet, FindsEveryKnownBoundary) {
  EXPECT_THAT(limits_of(kConditions), testing::IsSupersetOf(std::map<std::string, std::string>{
                                          {"mu, first write at least", "12001"},
                                          {"mu, second taste at least", "17001"},
                                          {"tau, rewrite at least", "3001"},
                                          {"read access at least", "7000"},
                                          {"write pulse, element 1 at least", "7000"},
                                          {"write pulse, element 2 at least", "27000"},
                                          {"write pulse, element 3 at least", "48000"},
                                          {"recovery: write, write at least", "40001"},
                                          {"hold: B after A at least", "-1999"},
                                          {"hold: B after A at most", "9999"},
                                          {"set-up: A late at most", "5999"},
                                          {"set-up: B late at most", "2999"}}));
  EXPECT_EQ(limits_of(kConditions, "tstar").at("read access at least"), "6000");
  const auto transport = limits_of(kConditions + Arguments{"delay.model=transport"});
  EXPECT_EQ(transport.at("mu, first write at least"), "13000");
  EXPECT_EQ(transport.at("tau, rewrite at least"), "4000");
}

TEST(Datasheet, TheWorstElementSetsEachLimit) {
  EXPECT_EQ(limits_of({"instance.chain.tstar2.block4.c4=4ns"}).at("tau, rewrite at least"), "7001");
  EXPECT_EQ(limits_of({"instance.chain.tstar3.block7.d=5ns"}).at("read access at least"), "11000");
  EXPECT_EQ(limits_of({"chain.length=2"}).at("recovery: write, write at least"), "29001");
  EXPECT_EQ(Sandbox{}
                .frogsim({"margins", "chain", "--set", "instance.chain.tstar2.block4.c4=4ns",
                          "--write-config", "c.toml"})
                .status,
            0);
}

TEST(Datasheet, OfTheWholeMachineSaysHowLateTheStrobeMayCome) {
  const auto limits = limits_of({"world.trials=25"}, "frog");
  EXPECT_THAT(std::stoi(limits.at("strobe at most")),
              testing::AllOf(testing::Gt(150'000), testing::Lt(250'000)));
}

TEST(Datasheet, LeavesOutADelayThatAnEditRemoved) {
  const Sandbox sandbox;
  const Report report = report_of(
      sandbox, {"margins", edited_export(sandbox, "tstar", "DELAY[mu=30ns]", "DELAY[30ns]")});
  EXPECT_THAT(report.column("limits", "key"),
              testing::AllOf(Contains("delay.tau"), Not(Contains("delay.mu"))));
}

TEST(Margins, RefusesAKeyThatChangesNothing) {
  EXPECT_THAT(Sandbox{}
                  .frogsim({"margins", "chain", "--vary", "delay.mu=1ns:50ns", "--set",
                            "instance.*.d8=30ns"})
                  .err,
              HasSubstr("delay.mu changes nothing"));
}

TEST(Sweep, SaysWhenAKeyChangesNothing) {
  for (const char* verb : {"sweep", "yield"}) {
    const Arguments command{verb, "chain", "--vary",
                            *verb == 's' ? "delay.mu=1ns:2ns:1ns" : "delay.mu=1ns,2ns"};
    EXPECT_THAT(Sandbox{}.frogsim(command + set({"instance.*.d8=30ns"})).out,
                HasSubstr("delay.mu changes nothing"));
    EXPECT_THAT(Sandbox{}.frogsim(command).out, Not(HasSubstr("changes nothing")));
  }
}

TEST(Datasheet, GivesSlackAndTheLimitingPath) {
  const Record tau = report_of(Sandbox{}, {"margins", "chain"})["limits"].at(0);
  EXPECT_EQ(tau.at("slack_ps"), "4999");
  EXPECT_EQ(tau.at("limiting_path"), "B s1 s3 e3 si4u c4 m4 s5");
}

TEST(Datasheet, ItsCentredSettingsRescueSlowGates) {
  const Sandbox sandbox;
  const Arguments slow = set({"delay.gates=7ns", "delay.MEM=11ns"});
  EXPECT_EQ(sandbox.frogsim(Arguments{"run", "chain"} + slow).status, 1);
  EXPECT_EQ(
      sandbox.frogsim(Arguments{"margins", "chain", "--write-config", "c.toml"} + slow).status, 0);
  EXPECT_EQ(
      sandbox
          .frogsim(Arguments{"verify", "chain", "--config", "c.toml", "--set", "delay.spread=10%"} +
                   slow)
          .status,
      0);
}

TEST(Margins, FindsASafeSetThatIsNotOneInterval) {
  const Sandbox sandbox;
  const std::string script =
      sandbox.write("s.csv", "op,a1,b,cycle.off\nwrite,.8,.6,200ns\nwrite,.8,.9,\nread,.8,,200ns");
  const Arguments job = Arguments{"chain", script} + set(kConditions);
  const Report report =
      report_of(sandbox, Arguments{"margins", "--vary", "cycle.off=0:12ns"} + job);
  ASSERT_GE(report["safe"].size(), 2);
  for (const Record& range : report["safe"]) {
    const auto status = [&](const char* end, int offset) {
      return sandbox
          .frogsim(Arguments{"run"} + job +
                   set({"cycle.off=" + std::to_string(std::stoll(range.at(end)) + offset) + "ps"}))
          .status;
    };
    EXPECT_EQ(status("from_ps", 0) + status("to_ps", 0), 0);
    EXPECT_NE(status("from_ps", -1), 0);
    EXPECT_EQ(status("to_ps", 1), range.at("above") == "end of scan" ? 0 : 1);
  }
}

TEST(Margins, ItsEndsHoldInIcarusForUnequalDelaysAndTransportGates) {
  const Sandbox sandbox;
  const std::string script = sandbox.write("s.csv", "op,a1,b\nwrite,.8,.6\nwrite,.8,.6");
  for (const char* model : {"delay.model=inertial", "delay.model=transport"}) {
    const Arguments job = Arguments{"chain", script} + set({model, "delay.spread=25%", "seed=3",
                                                            "delay.MEM=2.3ns", "delay.SI=0.7ns"});
    for (const auto& [key, victim] : Record{{"delay.mu", "chain.tstar2.block3.mem3"},
                                            {"delay.tau", "chain.tstar1.block5.mem5"}}) {
      const auto least = std::stoll(
          report_of(sandbox, Arguments{"margins", "--vary", key + "=0:40ns"} + job)["safe"]
              .at(0)
              .at("from_ps"));
      for (const int offset : {0, -1}) {
        sandbox.frogsim(Arguments{"export", "-o", "x.v"} + job +
                        set({key + '=' + std::to_string(least + offset) + "ps"}));
        sandbox.run({"sh", "-c", "iverilog -o x.vvp x.v && vvp -n x.vvp +vcd=x.vcd"});
        EXPECT_EQ(ParsedVcd{sandbox.read("x.vcd")}.waves.at(victim).back().value,
                  offset == 0 ? kZero : 0.6_v)
            << model << ' ' << key;
      }
    }
  }
}

TEST(Sweep, MapsEachPointAsRunWouldJudgeIt) {
  const Sandbox sandbox;
  const Arguments command{"sweep",  "chain",
                          "--vary", "delay.mu=10ns:20ns:5ns",
                          "--vary", "delay.tau=3ns:7ns:2ns",
                          "--vary", "chain.length=1:2:1"};
  const Report report =
      report_of(sandbox, command + Arguments{"--plot", "p.svg", "--report", "r.html"});
  ASSERT_EQ(report["points"].size(), 18);
  for (const Record& point : report["points"]) {
    const Arguments settings{"delay.mu=" + point.at("delay.mu_ps") + "ps",
                             "delay.tau=" + point.at("delay.tau_ps") + "ps",
                             "chain.length=" + point.at("chain.length")};
    EXPECT_EQ(sandbox.frogsim(Arguments{"run", "chain"} + set(settings)).status,
              point.at("result") == "pass" ? 0 : 1);
  }
  EXPECT_THAT(sandbox.frogsim(command).out,
              HasSubstr("chain.length = 2\ndelay.tau\n7 ns  BB.\n5 ns  BB.\n3 ns  BAA\n"));
  EXPECT_THAT(sandbox.read("p.svg"), HasSubstr(">nbhood-leaked<"));
  EXPECT_THAT(sandbox.read("r.html"), HasSubstr("<svg"));
}

TEST(Sweep, RefusesABadRangeBeforeItStarts) {
  for (const auto& [range, message] :
       Record{{"delay.mu=5ns:1ns:1ns", "LOW must not be above HIGH"},
              {"delay.mu=1:5:1", "has no unit"},
              {"delay.muu=1ns:5ns:1ns", "the closest is \"delay.mu\""},
              {"delay.mu=-1ns:5ns:1ns", "is negative"},
              {"delay.mu=0:1ms:1ps", "limit of 1000000 points"},
              {"delay.mu=1ns:5ns", "KEY=LOW:HIGH:STEP"}}) {
    const Finished finished = Sandbox{}.frogsim({"sweep", "chain", "--vary", range});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace frogsim::test
