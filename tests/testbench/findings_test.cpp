// A finding says what the circuit did, and what could not be checked is no pass.

#include <fmt/format.h>

#include "tests/support/conditions.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// A sandbox that holds x.bench: an export, edited by sed.
struct Edited : Sandbox {
  Edited(const std::string& circuit, const std::string& edit, const std::string& added = "") {
    EXPECT_EQ(
        shell(fmt::format("frogsim export {} -o x.bench && sed -i -E '{}' x.bench", circuit, edit))
            .status,
        0);
    write("x.bench", read("x.bench") + added);
  }

  Report run_on(const std::string& script, const Arguments& options = {}) const {
    return report_of(*this, Arguments{"run", "x.bench", write("s.csv", script)} + options);
  }
};

TEST(Findings, NameNoFaultOfTheSchematicThatTheCircuitDidNotShow) {
  const std::string guard = R"(s/^(tstar.block1.m1 = MIN.)/\1nz, /)";
  const Report zero = Edited{"tstar", guard, "nz = SI(tstar.A1)\n"}.run_on("op,a1,b\nwrite,0,.9");
  EXPECT_THAT(zero.kinds(), ElementsAre("wrong-state"));
  EXPECT_THAT(zero["findings"][0].at("what"), HasSubstr("it holds visuals 0, tastes 0 and 0"));

  const Edited choosy{"tstar", guard, "nz = S(tstar.A1, tstar.A1)\n"};
  for (const char* visual : {".04", ".0000001"})
    EXPECT_THAT(choosy.run_on(fmt::format("op,a1,b\nwrite,{},.9", visual)).kinds(),
                ElementsAre("wrong-state"));
}

TEST(Findings, CountTheElementsThatAFaultReached) {
  const char* script = "op,a1,b\nwrite,0,.9";
  EXPECT_THAT(run_on("chain", script)["findings"][0].at("what"),
              HasSubstr("2 later elements took"));
  EXPECT_THAT(run_on("tstar", script)["findings"][0].at("what"), Not(HasSubstr("took the write")));
}

TEST(Findings, BlameNoLeakOnAnEThatNeverRose) {
  const Edited bypassed{"chain",
                        R"(/^chain.tstar2.block1.m1/s/chain.tstar1.block8.e/chain.NBHOOD/)"};
  EXPECT_THAT(
      bypassed
          .run_on("op,a1,a2,b\nwrite,.8,.7,.9", set({"cycle.nbhood_fall=-100ns", "cycle.off=1us"}))
          .kinds(),
      ElementsAre("wrong-state"));
}

TEST(Verdicts, ARenamedElementIsNoPass) {
  const Edited renamed{"chain", "s/tstar([123])/cell\\1/g"};
  for (const char* verb : {"run", "verify", "yield"}) {
    const Report report = report_of(renamed, {verb, "x.bench", "--set", "delay.mu=15ns"});
    EXPECT_THAT(report.status, testing::AnyOf(verb == std::string{"yield"} ? 0 : 1, 3)) << verb;
    EXPECT_EQ(report.fields.at("ok"), "false") << verb;
  }
}

TEST(Verdicts, AMemoryThatCannotBeFoundLeavesEveryVerbUndecided) {
  const Edited gutted{"tstar", R"(s/^(tstar.block5.mem5 = )MEM/\1BUFF/)"};
  const std::string script = gutted.write("s.csv", "op,a1,b\nwrite,.8,.9\nread,.8");
  for (const Arguments& verb :
       {Arguments{"run"}, {"explain"}, {"faults"}, {"yield"}, {"sweep", "--vary", "seed=1,2"}}) {
    const Finished finished = gutted.frogsim(verb + Arguments{"x.bench", script});
    EXPECT_EQ(finished.status, 3) << verb[0];
    EXPECT_THAT(finished.out, HasSubstr("UNDECIDED")) << verb[0];
  }
}

TEST(Verdicts, SayWhenThereWasNoReference) {
  const Sandbox sandbox;
  sandbox.write("m.bench", "INPUT(a)\nOUTPUT(y)\ny = MEM(a)\n");
  EXPECT_THAT(report_of(sandbox, {"run", "m.bench"}).fields.at("verdict"),
              HasSubstr("each cycle only had to settle"));
  EXPECT_EQ(sandbox.frogsim({"verify", "m.bench"}).status, 3);
}

TEST(Verdicts, JsonIsNotOkWhenASampleOrAPointFailed) {
  for (const Arguments& verb :
       {Arguments{"yield"}, {"yield", "--worst"}, {"margins"}, {"sweep", "--vary", "seed=1,2"}}) {
    for (const bool works : {true, false}) {
      const Report report = report_of(
          Sandbox{}, verb + Arguments{"chain", "--set", works ? "delay.mu=30ns" : "delay.mu=12ns"});
      EXPECT_EQ(report.status, 0);
      EXPECT_EQ(report.fields.at("ok"), works ? "true" : "false") << verb[0];
      EXPECT_THAT(report.fields.at("settings"), HasSubstr("delay.mu"));
      EXPECT_THAT(report.fields.at("command"), HasSubstr("frogsim " + verb[0]));
    }
  }
}

TEST(Exports, AnAddedOutputGetsAColumn) {
  const Edited chain{"chain", "",
                     "OUTPUT(bad)\nbad = MIN(chain.tstar1.block7.w, chain.tstar2.block7.w)\n"};
  const char* script = "op,a1,a2,b\nwrite,.8,.7,.9";
  EXPECT_THAT(chain.run_on(script).column("rows", "bad"), ElementsAre("0.0"));
  EXPECT_THAT(chain.run_on(script, set({"delay.mu=5ns"})).column("rows", "bad"), Not(IsEmpty()));

  const Edited frog{"frog", "", "OUTPUT(feed)\nfeed = C(frog.A1)\n"};
  EXPECT_THAT(
      report_of(frog, {"run", "x.bench", "--set", "world.trials=2"}).column("rows", "feed_"),
      ElementsAre("0.2", "0.3"));
}

TEST(Exports, OfAnySizeRunTheBuiltInExample) {
  const Sandbox sandbox;
  sandbox.write("s.csv", "op,a1,a2,b\nwrite,.8,.7,.9");
  sandbox.write("w.toml",
                "[[stimulus]]\nname = \"a\"\nvisuals = [0.5, 0.6]\nprobability = [0.5, 0.5]");
  for (const char* job : {"tstar s.csv", "memory s.csv", "frog w.toml"})
    EXPECT_EQ(
        sandbox.shell(fmt::format("frogsim export {} -o x.bench && frogsim verify x.bench", job))
            .status,
        0)
        << job;
}

TEST(Exports, WithoutTheirCommentsAskForTheCircuit) {
  const Edited stripped{"chain", "s/#.*//"};
  stripped.write("chain.bench", stripped.read("x.bench"));
  for (const char* name : {"x.bench", "chain.bench"}) {
    const Finished finished = stripped.frogsim({"run", name});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("# @circuit chain"));
  }
  stripped.write("x.bench", stripped.read("x.bench") + "# @circuit chain\n");
  EXPECT_EQ(stripped.frogsim({"run", "x.bench"}).status, 0);
  EXPECT_EQ(stripped.frogsim({"run", "x.bench", "--set", "delay.mu=12ns"}).status, 1);
}

TEST(Oscillations, AreFoundInTheIdleTimeToo) {
  const Sandbox sandbox;
  sandbox.write("l.bench", "INPUT(r, s)\nOUTPUT(q)\nq = NOR(r, qn)\nqn = NOR(s, q)\n");
  const auto run = [&](const char* rows) {
    // The first row gives it a state of rest, which it may not have at power-up.
    return report_of(
        sandbox, {"run", "l.bench", sandbox.write("s.csv", std::string{"r,s\n"} + rows), "--set",
                  "cycle.off=1us"});
  };
  EXPECT_EQ(run("1,0\n0,1").status, 0);
  for (const char* rows : {"1,1", "1,1\n1,0"})
    EXPECT_THAT(run(rows)["findings"].at(0).at("what"), HasSubstr("going round the loop")) << rows;
}

TEST(Oscillations, AreFoundBesideAReferenceToo) {
  const Edited ringing{"chain", "", "ring = NAND(ring, chain.tstar1.block3.mem3)\n"};
  const Report report = report_of(ringing, {"run", "x.bench"});
  EXPECT_THAT(report["findings"].at(0).at("what"), HasSubstr("going round the loop chain.ring"));
}

TEST(Oscillations, AreNotClaimedOfGlitchesThatMultiplyWithoutALoop) {
  // Each stage doubles the changes, to over 12 million for each edge of the input.
  std::string netlist = "INPUT(x0)\nOUTPUT(x22)\n";
  for (int i = 1; i <= 22; ++i)
    netlist +=
        fmt::format("d{0} = DELAY[{2}ns](x{1})\nx{0} = XOR(x{1}, d{0})\n", i, i - 1, 8 << (22 - i));
  const Sandbox sandbox;
  const Report report = report_of(
      sandbox, {"run", sandbox.write("x.bench", netlist), sandbox.write("s.csv", "x0\n1")});
  EXPECT_EQ(report.status, 0);
  EXPECT_GT(std::stol(report.fields.at("changes")), 21'000'000);
}

}  // namespace
}  // namespace frogsim::test
