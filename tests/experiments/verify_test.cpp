#include "tests/support/conditions.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using testing::Each;

/// Exports a circuit, and puts it through a filter in bash.
std::string rewritten(const Sandbox& sandbox, const std::string& circuit,
                      const std::string& filter) {
  const Finished done = sandbox.shell("frogsim export " + circuit + " -o x.bench && (" + filter +
                                      ") < x.bench > y.bench && ! cmp -s x.bench y.bench");
  EXPECT_EQ(done.status, 0) << done.err;
  return "y.bench";
}

/// Numbers every net, drops all comments but @circuit and @set, and reverses the elements.
const std::string kAnonymise =
    R"(sed -E '/^# @(circuit|set)/!s/#.*//' | perl -pe 's/\b[a-z]+\.[\w.]+/$n{$&} ||= "n" . keys %n/ge unless /^#/' > a;)"
    "grep -v ' = ' a; grep ' = ' a | tac";

TEST(Verify, PassesEveryCircuitAndSaysWhatWasProvedAndWhatTried) {
  for (const std::string circuit : {"tstar", "chain", "memory", "mis", "miu", "plane", "du"}) {
    const Sandbox sandbox;
    const Finished finished = sandbox.frogsim({"verify", circuit});
    EXPECT_EQ(finished.status, 0) << circuit;
    EXPECT_THAT(finished.out,
                testing::ContainsRegex(
                    "PASS: .*exactly as set.\nProved for all input values: .* Tried on"));
    EXPECT_THAT(sandbox.files(), IsEmpty());
  }
  const Report frog = report_of(Sandbox{}, {"verify", "frog"});
  EXPECT_EQ(frog.status, 0);
  EXPECT_THAT(frog.column("checks", "how"), ElementsAre("tried", "tried", "proved", "proved"));
  EXPECT_THAT(frog["checks"][1].at("cases"), HasSubstr("180 chains of 4 kinds"));
  EXPECT_THAT(frog.column("known_faults", "result"),
              ElementsAre("shown", "shown", "shown", "shown", "shown"));
}

TEST(Verify, ChecksEveryInstanceWithItsOwnDelaysAndGivesACommandThatReplays) {
  for (const auto& [arguments, element] : std::vector<std::pair<Arguments, std::string>>{
           {Arguments{"plane"} + set({"instance.\"plane.*.d8\"=15ns"}),
            "plane.gtm.chain1.tstar2.block3.mem3"},
           {Arguments{"chain"} + set({"chain.length=5", "instance.chain.tstar4.block4.d4=1ns"}),
            "chain.tstar4.block5.mem5"},
           {Arguments{"chain"} + set({"chain.length=40", "instance.chain.tstar39.block7.w=40ns"}),
            "chain.tstar40.block3.mem3"},
           {Arguments{"frog"} + set({"instance.*.plane4.pm.chain134.tstar3.block4.d4=1ns"}),
            "frog.filter.plane4.pm.chain134.tstar3.block5.mem5"}}) {
    const Sandbox sandbox;
    const Report report = report_of(sandbox, Arguments{"verify"} + arguments);
    EXPECT_EQ(report.status, 1);
    ASSERT_THAT(report.column("findings", "element"), ElementsAre(element));
    const Finished replay = sandbox.shell(report["findings"][0].at("command"));
    EXPECT_EQ(replay.status, 1);
    EXPECT_THAT(replay.out, HasSubstr(element));
  }
}

TEST(Verify, AnElementThatReadsItsNeighbourIsNoPassAtAnyPosition) {
  const Sandbox sandbox;
  const std::string edited =
      rewritten(sandbox, "chain --set chain.length=6",
                "sed '/^chain.tstar6.block7.mu7 =/s/)/, chain.tstar5.block8.c8)/'");
  const Finished finished = sandbox.frogsim({"verify", edited});
  EXPECT_THAT(finished.status, testing::AnyOf(1, 3));
  EXPECT_THAT(finished.out, HasSubstr("edited: chain.tstar6.block7.mu7"));
}

TEST(Verify, LogicMustSettleAfterAnEarlyFallOfNbhoodToo) {
  const Sandbox sandbox;
  const std::string edited = rewritten(
      sandbox, "chain",
      "sed '/^chain.max =/s/)/, g)/'; echo 'late = DELAY[20ns](chain.NBHOOD)';"
      "echo 'low = C(chain.NBHOOD)'; echo 'g = MIN(late, low, chain.tstar3.block5.mem5)'");
  EXPECT_EQ(sandbox.frogsim({"verify", edited}).status, 0);
  EXPECT_THAT(sandbox.frogsim({"verify", edited, "--set", "cycle.nbhood_fall=-10ns"}).status,
              testing::AnyOf(1, 3));
}

TEST(Verify, ProvesTheWideMaxOfALongChain) {
  EXPECT_EQ(Sandbox{}.frogsim({"verify", "chain", "--set", "chain.length=100"}).status, 0);
}

TEST(Verify, SavesTheShortestScript) {
  const Sandbox sandbox;
  sandbox.frogsim({"verify", "chain", "--set", "delay.mu=19ns"});
  const std::string script = sandbox.read("verify-failures/element-states.csv");
  EXPECT_EQ(std::ranges::count(script, '\n'), 3) << script;
}

TEST(Verify, AnInputThatMeetsAKnownFaultFailsNoCheck) {
  const Sandbox sandbox;
  const Report report =
      report_of(sandbox, {"verify", "tstar", sandbox.write("s.csv", "op,a1,b\nwrite,0,.9\n")});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report["checks"][0].at("result"), "meets zero-visual");
}

TEST(Verify, NamesAWrongEditThatTheExampleMisses) {
  struct Edit {
    const char *circuit, *from, *to, *check, *element;
  };
  for (const Edit& edit : std::vector<Edit>{
           {"chain", "P(chain.tstar1.block2.vis,", "P(chain.tstar1.block2.e22,", "element-states",
            "chain.tstar1.block7.p"},
           {"tstar", "S(tstar.B, tstar.B)", "MIN(tstar.B)", "element-states", "tstar.block1.s1"},
           {"plane", "S(plane.A3, plane.pm.chain234.tstar3.block1.gate)",
            "S(plane.A4, plane.pm.chain234.tstar3.block1.gate)", "element-states",
            "plane.pm.chain234.tstar3.block2.s22"},
           {"mis", "S(mis.P, mis.P)", "MIN(mis.P)", "logic", "mis.pain.strong"},
           {"miu", "S(miu.B4, miu.open4)", "MIN(miu.B4)", "logic", "miu.sb4"},
           {"plane", ", plane.btm.chain124.tstar3.block7.d)", ")", "logic",
            "plane.btm.chain124.max"},
           {"frog", "MAX(frog.REGION3, frog.filter.second)", "MAX(frog.REGION3, frog.STROBE)",
            "element-states", "frog.filter.gates3.open"}}) {
    const Sandbox sandbox;
    const Report report =
        report_of(sandbox, {"verify", edited_export(sandbox, edit.circuit, edit.from, edit.to)});
    EXPECT_EQ(report.status, 1) << edit.to;
    EXPECT_THAT(report.column("findings", "check"), Contains(edit.check)) << edit.to;
    EXPECT_THAT(report.column("edits", "element"), ElementsAre(edit.element));
    EXPECT_THAT(report.column("edits", "result"), Each(HasSubstr("WRONG: verify-failures/")));
  }
}

TEST(Verify, FindsTheOneValueAtWhichLogicDiffers) {
  const Sandbox sandbox;
  // Wrong only where the hunger and the fatigue are unequal and sum to 1 exactly, and neither is 0.
  const std::string file =
      edited_export(sandbox, "du", "C(du.weary)",
                    "NOR(du.weary, wrong)\nrest = C(du.FATIGUE)\nunder = GT(rest, du.HUNGER)\nover "
                    "= GT(du.HUNGER, rest)\n"
                    "tie = NOR(under, over)\nmore = GT(du.HUNGER, du.FATIGUE)\nsome = "
                    "SI(du.FATIGUE)\nwrong = MIN(tie, more, some)");
  EXPECT_EQ(sandbox.frogsim({"run", file}).status, 0);
  EXPECT_THAT(report_of(sandbox, {"verify", file}).column("findings", "element"),
              ElementsAre("du.eat"));
}

TEST(Verify, RenamingEveryNetChangesNothing) {
  for (const std::string circuit : {"chain", "du", "frog"}) {
    const Sandbox sandbox;
    const Report report = report_of(sandbox, {"verify", rewritten(sandbox, circuit, kAnonymise)});
    EXPECT_EQ(report.status, 0) << circuit;
    EXPECT_THAT(report["edits"], IsEmpty());
  }
}

TEST(Verify, NamesThatAreSwappedMisleadNothing) {
  const Sandbox sandbox;
  const std::string file =
      rewritten(sandbox, "chain", "sed 's/tstar1/@/g; s/tstar3/tstar1/g; s/\\.@/.tstar3/g'");
  EXPECT_EQ(sandbox.frogsim({"verify", file}).status, 0);
}

TEST(Verify, FindsAnEditAmongRenamedNets) {
  const Sandbox sandbox;
  const std::string file = rewritten(
      sandbox, "memory",
      "sed 's/P(memory.chain13.tstar2.block2.vis/P(memory.chain13.tstar2.block2.e21/' | (" +
          kAnonymise + ')');
  const Report report = report_of(sandbox, {"verify", file});
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.column("edits", "was"),
              ElementsAre(HasSubstr("P(memory.chain13.tstar2.block2.vis")));
}

TEST(Verify, HarmlessRewritesPass) {
  struct Rewrite {
    const char *circuit, *filter;
    std::vector<std::string> results;
  };
  const std::string tried = "harmless on the values tried";
  for (
      const Rewrite& rewrite : std::vector<Rewrite>{
          {"plane", R"(sed -E 's/MIN\(([^,]*), (.*)\)/MIN(\2, \1)/')", {}},
          {"chain",
           R"(sed -E 's/^(chain.tstar2.block1.m1) = MIN\((.*), (.*)\)/x = MIN(\2)\n\1 = MIN(x, \3)/')",
           {tried, tried}},
          {"frog",
           R"(sed -E 's/^(frog.du.urge) = MIN\((.*), (.*)\)/x = MIN(\2)\n\1 = MIN(x, \3)/')",
           {"proved harmless", "proved harmless"}},
          {"chain",
           R"(sed -E '/block1.c1 =|block7.mu7 =/d; s/, [a-z0-9.]*block1.c1\)/)/; s/S\(([a-z0-9.]*block7.p), .*/MIN(\1)/')",
           std::vector(12, tried)}}) {
    const Sandbox sandbox;
    const Report report =
        report_of(sandbox, {"verify", rewritten(sandbox, rewrite.circuit, rewrite.filter)});
    EXPECT_EQ(report.status, 0) << rewrite.filter;
    EXPECT_EQ(report.column("edits", "result"), rewrite.results);
  }
}

TEST(Verify, WhatIsShownNeitherRightNorWrongIsUndecidedAtItsPlace) {
  const Sandbox sandbox;
  // The first taste never changes, so one more MEM of it does no harm; but it is state.
  const Finished hidden =
      sandbox.frogsim({"verify", edited_export(sandbox, "tstar", "C(tstar.block3.mem3)",
                                               "C(x)\nx = MEM(tstar.block3.mem3)")});
  EXPECT_EQ(hidden.status, 3);
  EXPECT_THAT(hidden.out, HasSubstr("UNDECIDED: tstar.x may hold state"));

  const Finished late = sandbox.frogsim({"verify", "chain", "--time-limit", "0"});
  EXPECT_EQ(late.status, 3);
  EXPECT_THAT(late.out, HasSubstr("did not end within 0 s"));
}

TEST(Verify, ACycleThatALongPathOutlastsIsNoPassThoughTheInputGetsBy) {
  const Sandbox sandbox;
  const Arguments quiet{
      "verify", "miu",
      sandbox.write("s.csv", "g1,g2,g3,g4,b1,b2,b3,b4,p1,p2,p3,p4\n0,0,0,0,0,0,0,0,0,0,0,0\n")};
  EXPECT_THAT(report_of(sandbox, quiet + set({"cycle.on=15ns"})).column("findings", "check"),
              ElementsAre("settling"));

  const std::string plain = sandbox.write("n.bench", "INPUT(a)\nOUTPUT(y)\nb = NOT(a)\ny = NOT(b)");
  const Arguments idle{"verify", plain, sandbox.write("z.csv", "a\n0\n")};
  EXPECT_EQ(sandbox.frogsim(idle + set({"cycle.on=2ns"})).status, 0);
  EXPECT_EQ(sandbox.frogsim(idle + set({"cycle.on=1.999ns"})).status, 1);
}

TEST(FrogScript, ReadsBackWhatAnotherRegionLearnedAndRefusesARowThatIsNoScene) {
  const Sandbox sandbox;
  const std::string header = "a1,good,bad,pain,nbhood,strobe,hunger,fatigue,here,region1,region2\n";
  std::string script = header;
  for (int i = 0; i < 8; ++i) script += ".9,,,1,1,0,0,0,0,1,0\n";
  const Report report =
      report_of(sandbox, {"run", "frog", sandbox.write("s.csv", script + ".9,,,,0,1,0,0,1,0,1\n")});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report["rows"].back().at("alarmf"), "0.9");

  for (const auto& [row, cause] :
       {std::pair{".9,,,,0,1,0,0,1,1,1", "s.csv:2: a stimulus is in one region"},
        {".9,1,,,0,1,0,0,1,0,1", "s.csv:2: a read drives no taste"}}) {
    const Finished refused = sandbox.frogsim({"run", "frog", sandbox.write("s.csv", header + row)});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace frogsim::test
