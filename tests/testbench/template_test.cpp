#include <fmt/format.h>

#include "modules/kit/random.h"
#include "src/support/user_error.h"
#include "testbench/frog/template/tstar_template.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using testing::Each;

const Arguments kRepaired = set({"tstar.netlist=repaired"});

/// Writes a template, edited by a sed script, and gives the setting that uses it.
Arguments edited(const Sandbox& sandbox, const std::string& script,
                 const std::string& from = "thesis", const std::string& name = "t.bench") {
  const Finished done = sandbox.shell(fmt::format(
      "frogsim export tstar --template --set tstar.netlist={0} -o {1} && sed -i '{2}' {1}", from,
      name, script));
  EXPECT_EQ(done.status, 0) << done.err;
  return set({"tstar.netlist=" + name});
}

TEST(Template, UneditedGivesTheWaveformsAndTheNetlistOfTheModules) {
  const Sandbox sandbox;
  edited(sandbox, "");
  sandbox.write("six.csv", "op,a1,a2,a3,a4,a5,a6,b\nread,1,1,1,1,1,1,\n");
  const Finished done = sandbox.shell(
      "set -e; for from in thesis t.bench; do with=\"--set tstar.netlist=$from\";"
      "frogsim run frog $with --trace '*' --vcd $from.vcd;"
      "frogsim export memory six.csv $with -o $from.out.bench; done;"
      "cmp thesis.vcd t.bench.vcd; cmp thesis.out.bench t.bench.out.bench");
  EXPECT_EQ(done.status, 0) << done.err;
}

TEST(Template, AnEditReachesEveryElementAndIsListedOnce) {
  const Sandbox sandbox;
  const Arguments wrong = edited(sandbox, "s/S(t, ml7)/S(ml7, t)/");
  EXPECT_EQ(sandbox.frogsim(Arguments{"export", "plane", "-o", "x.bench"} + wrong).status, 0);
  EXPECT_EQ(sandbox.shell("grep -c 'block7.d = S(.*ml7, .*t)' x.bench").out,
            sandbox.shell("grep -c 'block7.d = ' x.bench").out);
  for (const char* verb : {"verify", "explain"}) {
    const Report report = report_of(sandbox, Arguments{verb, "chain"} + wrong);
    EXPECT_EQ(report.status, 1);
    EXPECT_THAT(report.column("edits", "is"), ElementsAre("S(ml7, t)"));
    EXPECT_THAT(report.column("edits", "was"), ElementsAre("S(t, ml7)"));
  }
  const Report sweep =
      report_of(sandbox, {"sweep", "chain", "--vary", "tstar.netlist=thesis,t.bench,repaired"});
  EXPECT_THAT(sweep.column("points", "result"), ElementsAre("pass", "fail", "pass"));
}

TEST(Template, VerifyFindsAnEditThatIsWrongOnlyForSomeN) {
  const Sandbox sandbox;
  const Arguments wrong = edited(sandbox, "s/vis = MIN/vis = MAX/");
  EXPECT_EQ(sandbox.frogsim(Arguments{"verify", "tstar"} + wrong).status, 0);
  const Report report = report_of(sandbox, Arguments{"verify", "memory"} + wrong);
  EXPECT_THAT(report.column("findings", "check"), Contains("element-states"));
}

TEST(Template, InAChainIsJudgedByWhatTheNextElementStoresAndNotByE) {
  const Sandbox sandbox;
  const Arguments gated = edited(sandbox, "s/30ns](C)/30ns](x)/; $a x = MIN(C, s1)");
  EXPECT_EQ(sandbox.frogsim(Arguments{"run", "frog"} + gated).status, 0);
  EXPECT_EQ(sandbox.frogsim(Arguments{"verify", "tstar"} + gated).status, 1);
  const Arguments leaky = edited(sandbox, "s/MIN(d8, c8)/MIN(d8)/", "thesis", "leaky.bench");
  EXPECT_THAT(report_of(sandbox, Arguments{"run", "chain"} + leaky).column("findings", "kind"),
              Contains("nbhood-leaked"));
}

TEST(Template, IsReadOnceSoThatAPipeWillDo) {
  const Sandbox sandbox;
  edited(sandbox, "/^#/d; s/ *#.*//");
  EXPECT_EQ(
      sandbox.shell("tac t.bench | frogsim verify tstar --set tstar.netlist=/dev/stdin").status, 0);
}

TEST(Template, MistakesAreRefusedWithTheirLine) {
  const std::string least =
      "mem2{i} = MEM(A{i})\nmem3 = MEM(B)\nmem5 = MEM(B)\nt = T[n](B)\nd = SI(t)\n";
  std::string wide = "e = MIN(C";
  for (int i = 0; i < 400; ++i) wide += ", A{i}";
  for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
           {"e = SI(mem4)", "nothing drives \"mem4\""},
           {"e = SI(A2)", "no A2 when N is 1"},
           {"e = SI(A{i})", "for N = 2: SI takes 1 input, but has 2"},
           {"e = SI(A{j})", "cannot name a net"},
           {"e = FOO(C)", "unknown element"},
           {"e = DFF(C)", "needs a clock"},
           {"e = DELAY(C)", "needs a parameter"},
           {"e = SI(C", "cannot read"},
           {"B = SI(C)\ne = SI(C)", "is an input"},
           {"d = SI(C)\ne = SI(C)", "two drivers, here and on line 5"},
           {"f = SI(C)", "no line for e"},
           {"OUTPUT(f)", "is no output"},
           {"# @repairs third-tast", "the closest is \"third-taste\""},
           {"# @blok x", "the closest is @block"},
           {"# @block D", "cannot name a block"},
           {"# @set delay.mu=1ns", "has no @set"},
           {"# @circuit chain", "a whole circuit"},
           {wide + ')', "for N = 5: more than the limit"}}) {
    const auto read = [file = TextFile{"t", least + line}] { frog::read_template(file); };
    EXPECT_THAT(read, testing::ThrowsMessage<UserError>(
                          testing::AllOf(testing::StartsWith("t:6: "), HasSubstr(message))));
  }
}

TEST(Template, MisuseExitsTwoAndDestroysNothing) {
  const Sandbox sandbox;
  const Arguments own = edited(sandbox, "");
  const Arguments forgetful = edited(sandbox, "s/MEM(s5)/BUFF(s5)/", "thesis", "u.bench");
  sandbox.frogsim({"export", "chain", "-o", "x.bench"});
  const std::string before = sandbox.read("t.bench");
  for (const auto& [arguments, message] : std::vector<std::pair<Arguments, std::string>>{
           {{"run", "t.bench"}, "--set tstar.netlist=t.bench"},
           {Arguments{"run", "chain"} + forgetful, "mem5 must be a MEM"},
           {Arguments{"run", "x.bench"} + own, "has its own wiring"},
           {Arguments{"run", "mis"} + own, "unknown key"},
           {Arguments{"run", "chain"} + set({"tstar.netlist=repared"}), "give thesis, repaired"},
           {Arguments{"export", "chain", "-o", "t.bench"} + own, "would replace the input"},
           {{"export", "mis", "--template", "-o", "t.bench"}, "has none"},
           {{"export", "tstar", "--template", "-o", "t.svg"}, "end the name in .bench"}}) {
    const Finished finished = sandbox.frogsim(arguments);
    EXPECT_EQ(finished.status, 2) << message;
    EXPECT_THAT(finished.err, HasSubstr(message));
  }
  EXPECT_EQ(sandbox.read("t.bench"), before);
}

TEST(Repaired, MakesTheSameDecisionsIn1973AndEndsWithTheSameMemory) {
  const Sandbox sandbox;
  const Arguments run{"run", "frog", "--dump"};
  const Report original = report_of(sandbox, run);
  const Report repaired = report_of(sandbox, run + kRepaired);
  EXPECT_EQ(repaired.status, 0);
  EXPECT_EQ(repaired["rows"].size(), 250);
  EXPECT_TRUE(repaired["rows"] == original["rows"]);
  EXPECT_TRUE(repaired["dump"] == original["dump"]);
}

TEST(Repaired, StoresWhatTheManualSaysForEachFault) {
  for (const auto& [rows, steps] : std::vector<std::pair<std::string, std::string>>{
           {"read,.8,,hold\nwrite,.8,.9", "1 0 0 "},
           {"write,0,.9\nread,.7", "0 0 0 "},
           {"write,.0499999,.9", "0 0 0 "},
           {"write,.05,.9", "1 0 0 "},
           {"write,.8,.5\nwrite,.8,.7\nwrite,.8,.9", "3 0 0 "},
           {"write,.0000001,.9", "0 0 0 "}}) {
    const Sandbox sandbox;
    const Report report = report_of(
        sandbox,
        Arguments{"run", "chain", sandbox.write("x.csv", "op,a1,b,nbhood\n" + rows), "--dump"} +
            kRepaired);
    EXPECT_EQ(report.status, 0) << rows;
    std::string seen;
    for (const auto& element : report["dump"]) {
      seen += element.at("k") + ' ';
      EXPECT_EQ(element.at("mem3") == "null", element.at("k") == "0") << rows;
    }
    EXPECT_EQ(seen, steps) << rows;
  }
}

TEST(Repaired, VerifiesWithNoFaultShownAndSoDoesItsExport) {
  const Sandbox sandbox;
  sandbox.frogsim(Arguments{"export", "tstar", "-o", "x.bench"} + kRepaired);
  for (const Arguments& arguments : {Arguments{"chain"} + kRepaired, Arguments{"x.bench"}}) {
    const Report report = report_of(sandbox, Arguments{"verify"} + arguments);
    EXPECT_EQ(report.status, 0);
    EXPECT_THAT(report.column("known_faults", "result"),
                testing::AllOf(testing::SizeIs(5), Each("not shown")));
  }
}

TEST(Repaired, EachClaimFailsOnAWiringThatLacksIt) {
  const Sandbox sandbox;
  for (const std::string_view fault : frog::reference::kFaultNames) {
    const Report report = report_of(
        sandbox, Arguments{"verify", "chain"} + set({fmt::format("tstar.repairs={}", fault)}));
    EXPECT_EQ(report.status, 1) << fault;
  }
  // With E left free, only a script that holds NBHOOD can show this one.
  const Arguments undone = edited(sandbox, "s/30ns](m1)/30ns](C)/", "repaired");
  EXPECT_EQ(sandbox.frogsim(Arguments{"verify", "chain"} + undone).status, 1);
  EXPECT_THAT(sandbox.read("verify-failures/element-states.csv"), HasSubstr("hold"));
}

TEST(Repaired, PassesRandomScriptsFullOfFaultsWithUnequalDelays) {
  const Sandbox sandbox;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    kit::Random random{seed};
    const auto any = [&](const std::vector<const char*>& words) {
      return words[random.below(words.size())];
    };
    std::string script = "op,a1,a2,b,nbhood\n";
    for (int row = 0; row < 200; ++row) {
      const bool writes = random.chance(0.6);
      script += writes ? "write" : "read";
      for (int visual = 0; visual < 2; ++visual)
        script += fmt::format(",{}", any({"0", ".0000001", ".0499999", ".05", ".09", ".8"}));
      script += fmt::format(",{}", writes ? any({".4999999", ".5", ".55", ".7", "1"}) : "");
      script += fmt::format(",{}\n", any({"0", "1", "hold", "hold"}));
    }
    const Arguments run = Arguments{"run", "memory", sandbox.write("x.csv", script)} +
                          set({"delay.spread=10%", fmt::format("seed={}", seed)});
    EXPECT_EQ(sandbox.frogsim(run + kRepaired).status, 0) << "seed " << seed;
    EXPECT_EQ(sandbox.frogsim(run).status, 1) << "seed " << seed;
  }
}

}  // namespace
}  // namespace frogsim::test
