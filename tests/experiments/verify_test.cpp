#include "tests/support/conditions.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

std::set<std::string> failed_checks(const Report& report) {
  const std::vector<std::string> names = report.column("findings", "check");
  return {names.begin(), names.end()};
}

TEST(Verify, PassesEveryCircuitAndShowsTheSchematicsOwnFaults) {
  for (const std::string circuit :
       {"tstar", "chain", "memory", "mis", "miu", "plane", "du", "frog"}) {
    const Sandbox sandbox;
    const Report report = report_of(sandbox, {"verify", circuit});
    EXPECT_EQ(report.status, 0) << circuit;
    EXPECT_GE(report["checks"].size(), 2);
    EXPECT_THAT(sandbox.files(), IsEmpty());
    if (circuit == "frog") {
      EXPECT_THAT(report.column("checks", "check"),
                  testing::IsSupersetOf(
                      {"full-chain", "chain-states", "mis-table", "miu-table", "decision-table"}));
      EXPECT_THAT(report.column("known_faults", "result"),
                  ElementsAre("shown", "shown", "shown", "shown", "shown"));
    }
  }
}

TEST(Verify, SavesTheShortestScriptAndACommandThatReproducesAFailure) {
  const Sandbox sandbox;
  const Report report =
      report_of(sandbox, Arguments{"verify", "frog"} + set({"delay.mu=19ns", "world.trials=5"}));
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(failed_checks(report),
              testing::AllOf(Contains("second-taste"), Contains("chain-states"),
                             Not(Contains("first-write"))));
  EXPECT_EQ(sandbox.read("verify-failures/second-taste.csv"),
            "op,a1,b,nbhood\nwrite,0.8,0.65\nwrite,0.8,0.6\n");
  const Finished replay = sandbox.run(
      {"bash", "-c", "frogsim() { \"$0\" \"$@\"; }; " + report["findings"].at(0).at("command"),
       FROGSIM_PROGRAM});
  EXPECT_EQ(replay.status, 1);
  EXPECT_THAT(replay.out, HasSubstr("nbhood-leaked"));
}

TEST(Verify, AnInputThatMeetsAKnownFaultDoesNotFailTheSuite) {
  const Sandbox sandbox;
  const Report report =
      report_of(sandbox, {"verify", "tstar", sandbox.write("s.csv", "op,a1,b\nwrite,0,.9\n")});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report["checks"][0].at("result"), "meets zero-visual");
}

TEST(Verify, EachCheckCanFail) {
  struct Edit {
    const char *circuit, *from, *to;
    std::vector<std::string> caught_by;
  };
  for (const Edit& edit : std::vector<Edit>{
           {"tstar",
            "T[8]",
            "T[9]",
            {"first-write", "rewrite", "second-taste", "next-element", "read-hit", "saturation",
             "full-chain", "element-states"}},
           {"tstar", "S(tstar.B, tstar.B)", "MIN(tstar.B)", {"weak-taste"}},
           {"tstar",
            "E(tstar.block2.mem21, tstar.block2.s21)",
            "MIN(tstar.block2.mem21, tstar.block2.s21)",
            {"read-miss"}},
           {"tstar", "MIN(tstar.block1.s1, tstar.C, ", "MIN(tstar.C, ", {"no-write-in-read"}},
           {"tstar", "MIN(tstar.block1.s1, tstar.C, ", "MIN(tstar.block1.s1, ", {"needs-nbhood"}},
           {"chain",
            "MIN(chain.tstar2.block8.d8, chain.tstar2.block8.c8)",
            "MIN(chain.tstar2.block8.d8)",
            {"next-element", "chain-states"}},
           {"mis", "S(mis.P, mis.P)", "MIN(mis.P)", {"mis-table"}},
           {"miu", "S(miu.B4, miu.open4)", "MIN(miu.B4)", {"miu-table"}},
           {"du", "GT(du.FATIGUE, du.feed)", "GT(du.feed, du.FATIGUE)", {"decision-table"}}}) {
    const Sandbox sandbox;
    const Report report =
        report_of(sandbox, {"verify", edited_export(sandbox, edit.circuit, edit.from, edit.to)});
    EXPECT_EQ(report.status, 1);
    EXPECT_THAT(failed_checks(report), testing::IsSupersetOf(edit.caught_by)) << edit.to;
  }
}

TEST(Faults, AChainWithoutTheRedundantElementsPassesTheWholeSuite) {
  const Sandbox sandbox;
  sandbox.frogsim({"export", "chain", "-o", "x.bench"});
  const Finished edited = sandbox.run({"sed", "-E", "-e", "/block1.c1 =|block7.mu7 =/d", "-e",
                                       R"(s/, [a-z0-9.]*block1.c1\)/)/)", "-e",
                                       R"(s/S\(([a-z0-9.]*block7.p), .*/MIN(\1)/)", "x.bench"});
  const Report report = report_of(sandbox, {"verify", sandbox.write("lean.bench", edited.out)});
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report_of(sandbox, {"run", "lean.bench"}).fields.at("elements"), "109");
}

}  // namespace
}  // namespace frogsim::test
