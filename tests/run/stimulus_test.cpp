// Timed scripts, forces, and the user's own checks and waivers.

#include <fmt/ranges.h>

#include <regex>

#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// `y` pulses for 1 ns, from 1 ns after each rise of `a`. Only a check can see `spare`.
constexpr const char* kHazard = R"(INPUT(a, b)
OUTPUT(y, z)
n = NOT(a)
y = AND(a, n)
z = OR(a, b)
spare = AND(a, b)
)";

class Stimulus : public testing::Test {
 protected:
  Stimulus() { sandbox_.write("h.bench", kHazard); }

  Report ask(const std::string& verb, const std::string& circuit, const std::string& script,
             const Arguments& settings = {}, const Arguments& options = {}) {
    Arguments job{verb, circuit};
    if (!script.empty()) job.push_back(sandbox_.write("s.csv", script));
    return report_of(sandbox_, job + set(settings) + options);
  }

  ParsedVcd::Wave wave(const std::string& net, const std::string& script,
                       const Arguments& settings = {}) {
    ask("run", "h.bench", script, settings, {"--vcd", "w.vcd"});
    return ParsedVcd{sandbox_.read("w.vcd")}.waves.at(net);
  }

  Sandbox sandbox_;
};

using Wave = ParsedVcd::Wave;

TEST_F(Stimulus, AnEmptyCellKeepsItsValueAndARampRunsFromTheRowBefore) {
  const std::string script = "time,a,b,ramp\n10ns,.2,1\n20ns,,0\n30ns,.9,,3ns\n";
  EXPECT_EQ(wave("h.a", script), (Wave{{0ns, 0_v},
                                       {10ns, 0.2_v},
                                       {23ns, 0.41_v},
                                       {26ns, 0.62_v},
                                       {29ns, 0.83_v},
                                       {30ns, 0.9_v}}));
  EXPECT_EQ(wave("h.z", script).back(), (ParsedVcd::Point{31ns, 0.9_v}));
}

TEST_F(Stimulus, ASlowEdgeIsLatchedAtItsFirstStep) {
  const Report report = ask(
      "run", "tstar", "time,a1,b,nbhood,ramp\n10ns,,.9,1\n20ns\n100ns,.8,,,3ns", {}, {"--dump"});
  EXPECT_EQ(report["dump"][0].at("mem21"), "0.03");
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report.fields.at("verdict"), HasSubstr("no reference applies"));
  EXPECT_THAT(report["notes"], IsEmpty());

  const Report fine = ask("run", "tstar", "time,a1,ramp\n100ns,.8,999ps");
  EXPECT_THAT(fine.column("notes", "kind"), ElementsAre("ramp-too-fine"));
}

TEST_F(Stimulus, TheSlowestEdgesAreThoseOfTheManual) {
  const auto is_sound = [&](const std::string& script) {
    const Report report = ask("run", "chain", "time,a1,b,nbhood,ramp\n" + script,
                              {"delay.model=transport"}, {"--dump"});
    return report["dump"][0].at("k") == "1" && report["dump"][0].at("mem5") == "null" &&
           report["dump"][1].at("mem21") == "null" && report["dump"][1].at("mem3") == "null";
  };
  for (const auto& [rows, longest] :
       std::map<std::string, int>{{"400ns,,.9,1\n{}ps,.8,,,1ps", 3199},
                                  {"400ns,.8,,1\n{}ps,,.9,,1ps", 5143},
                                  {"10ns,.8,.9,1\n400ns,,0,0\n{}ps,0,,,1ps", 16000},
                                  {"10ns,.8,.9,1\n400ns,0,,0\n{}ps,,0,,1ps", 20249},
                                  {"10ns,.8,.9,1\n400ns\n{}ps,0,0,0,1ps", 18328}}) {
    EXPECT_TRUE(is_sound(fmt::format(fmt::runtime(rows), 400'000 + longest))) << rows;
    EXPECT_FALSE(is_sound(fmt::format(fmt::runtime(rows), 400'001 + longest))) << rows;
  }
}

TEST_F(Stimulus, AnEmptyCommentIsNoSplitDecimal) {
  EXPECT_EQ(ask("run", "h.bench", "time,a,b,comment\n1ns,0,1,\n5ns,0,0").status, 0);
}

TEST_F(Stimulus, EveryCircuitTakesATimedScript) {
  for (const char* circuit : {"tstar", "chain", "memory", "plane", "du", "frog"})
    EXPECT_EQ(ask("run", circuit, "time,a1\n5ns,.8\n6.5ns,0").status, 0) << circuit;
}

TEST_F(Stimulus, AReferenceWithoutStateJudgesTheRowsThatAreAtRest) {
  const std::string script = "time,g,b\n10ns,.9\n11ns,,.5\n100ns,.2";
  EXPECT_THAT(ask("run", "mis", script).fields.at("verdict"),
              HasSubstr("no reference applies to 1 of the rows"));
  EXPECT_THAT(ask("run", "mis", script, {"force.OUT=0.1"}).kinds(), ElementsAre("wrong-output"));
  EXPECT_THAT(ask("run", "du", "time,here\n1ns,.5").fields.at("verdict"),
              HasSubstr("a flag at neither 0 nor 1"));
}

TEST_F(Stimulus, ATimedRunMustComeToRest) {
  sandbox_.write("ring.bench", "INPUT(a)\nOUTPUT(y)\ny = NAND(a, y)");
  EXPECT_THAT(ask("run", "ring.bench", "time,a\n5ns,1").kinds(), ElementsAre("not-settled"));
  EXPECT_EQ(ask("run", "ring.bench", "time,a\n5ns,1\n50ns,0").status, 0);
}

TEST_F(Stimulus, FlipFlopsAreClockedByEachRowOrByAColumn) {
  sandbox_.write("f.bench", "INPUT(time)\nOUTPUT(q)\nq = DFF(time)");
  const auto q = [&](const char* script) {
    return ask("run", "f.bench", script).column("rows", "q");
  };
  EXPECT_THAT(q("time_,time\n10ns,1\n20ns,0\n30ns"), ElementsAre("0.0", "1.0", "1.0"));
  EXPECT_THAT(q("time_,time,clock\n10ns,1\n20ns,,1\n30ns,0"), ElementsAre("0.0", "1.0", "1.0"));
  EXPECT_THAT(q("time\n1\n0\n0"), ElementsAre("0.0", "1.0", "0.0"));
}

TEST_F(Stimulus, AForceHidesItsDriverAndThenHandsTheNetBack) {
  const std::string script = "time,a\n10ns,1\n20ns,0.5";
  EXPECT_EQ(wave("h.z", script, {"force.z=0,3@5ns..15ns,0@15ns+1ns,1@40ns+2ns"}),
            (Wave{{0ns, 0_v},
                  {5ns, 0.3_v},
                  {15ns, 0_v},
                  {16ns, 1_v},
                  {21ns, 0.5_v},
                  {40ns, 1_v},
                  {42ns, 0.5_v}}));
  // The script raises the input while a force has it at that very value.
  EXPECT_EQ(ask("run", "h.bench", "a,b\n1,0", {"force.a=1@1ns..21ns"}).status, 0);
  EXPECT_EQ(ask("run", "h.bench", "a,b\n1,0", {"force.a=0", "force.a=none"}).status, 0);
}

TEST_F(Stimulus, AForceThatTiesWithAChangeLeavesNoPulseOfNoWidth) {
  for (const char* force : {"force.y=0@11ns..12ns", "force.a=0@10ns..20ns"}) {
    const Arguments settings{force, "check.max.y=0", "check.min_pulse.*=1ps",
                             "waive.z=wrong-output"};
    EXPECT_THAT(ask("run", "h.bench", "time,a\n10ns,1\n20ns,0", settings).kinds(), IsEmpty())
        << force;
  }
}

TEST_F(Stimulus, AForceWorksInAWorldAndExplainNamesIt) {
  const Report world = ask("run", "frog", "", {"world.trials=20", "force.NBHOOD=0"});
  EXPECT_EQ(world.status, 1);

  const Report leak = ask("explain", "chain", "",
                          {"force.*.tstar1.block8.c8=1@20ns..100ns", "force.A1=0@1ns..2ns"});
  EXPECT_EQ(leak.fields.at("force"), "force.*.tstar1.block8.c8");
  EXPECT_EQ(leak.fields.at("passes_without"), "force.*.tstar1.block8.c8");

  const auto why = [&](const char* at) {
    return ask("explain", "h.bench", "time,b\n1ns,0", {"force.a=1@5ns..9ns"},
               {"--net", "z", "--at", at});
  };
  EXPECT_THAT(why("7ns").column("chain", "element"), ElementsAre("force", "MAX"));
  EXPECT_THAT(why("10ns").column("chain", "element"), ElementsAre("release", "MAX"));
  EXPECT_THAT(why("7ns").fields.at("summary"),
              HasSubstr("The cause is a force: force.a holds h.a at 1 from 5 ns to 9 ns"));
}

TEST_F(Stimulus, SweepVariesAnyFieldOfAForce) {
  const auto results = [&](const std::string& force) {
    return ask("sweep", "h.bench", "time,a\n1ns,0", {"check.max.z=0.5"},
               {"--vary", "force.\"b\"=" + force})
        .column("points", "result");
  };
  EXPECT_THAT(results("1@5ns+999ps:1ns:1ps"), ElementsAre("pass", "fail"));
  EXPECT_THAT(results("1@5ns:5.001ns:1ps..6ns"), ElementsAre("fail", "pass"));
  EXPECT_THAT(results("0.5:0.6:0.1@5ns..7ns"), ElementsAre("pass", "fail"));
  EXPECT_THAT(results("none,1@5ns..7ns"), ElementsAre("pass", "fail"));
}

TEST_F(Stimulus, ExpectColumnsAreCheckedInAnyScript) {
  EXPECT_EQ(ask("run", "tstar", "op,a1,b,expect.out,Expect.WRITTEN\nwrite,.8,.9,x,.9\nread,.8,,.09")
                .status,
            0);
  const Report wrong = ask("run", "tstar", "op,a1,b,expect.D\nwrite,.8,.9\nread,.8,,.0900001");
  EXPECT_THAT(wrong.kinds(), ElementsAre("unexpected-output"));
  EXPECT_THAT(wrong["findings"][0].at("what"), HasSubstr("s.csv:3 expects 0.0900001"));

  // A row that sets no input is read at its own time, and any other as it ends.
  EXPECT_EQ(ask("run", "h.bench", "time,a,expect.y\n10ns,1,1\n11ns,,1\n12ns,,0\n13ns,0,0").status,
            0);
  const Report late = ask("explain", "h.bench", "time,a,expect.z\n10ns,1,1\n10.5ns,,\n20ns,0");
  EXPECT_THAT(late.fields.at("summary"), HasSubstr("0.5 ns after the sample"));
}

TEST_F(Stimulus, AnAssertionSeesAGlitchAndSurvivesAnExport) {
  sandbox_.write("asserted.bench", std::string{"# @top h\n# @assert y\n"} + kHazard);
  sandbox_.frogsim({"export", "asserted.bench", "--set", "force.y=0", "-o", "again.bench"});
  EXPECT_THAT(sandbox_.read("again.bench"), HasSubstr("# @assert h.y"));
  const Report report = ask("explain", "again.bench", "a,b\n1,0");
  EXPECT_EQ(report.fields.at("kind"), "assertion");
  EXPECT_EQ(report.fields.at("race_at"), "h.y");
  EXPECT_EQ(ask("run", "again.bench", "a,b\n0,1").status, 0);
  EXPECT_EQ(ask("run", "h.bench", "a,b\n0,1", {"check.max.n=0"})["findings"].at(0).at("time_ps"),
            "0");
}

TEST_F(Stimulus, ATemplatesAssertionHoldsInEveryTStar) {
  sandbox_.frogsim({"export", "tstar", "--template", "-o", "t.bench"});
  sandbox_.write("t.bench", sandbox_.read("t.bench") + "# @assert mem2{i}\n");
  const Report report =
      ask("run", "chain", "op,a1,b\nwrite,.8,.9\nwrite,.5,.9", {"tstar.netlist=t.bench"});
  EXPECT_THAT(report.column("findings", "element"),
              ElementsAre("chain.tstar1.block2.mem21", "chain.tstar2.block2.mem21"));
}

TEST_F(Stimulus, APulseMayBeAsNarrowAsTheLimitAndNoNarrower) {
  const std::string script = "time,a\n10ns,1\n13ns,0";
  for (const auto& [net, width] : {std::pair{"y", 1000}, {"n", 3000}}) {
    const auto limit = [&, name = net](int ps) {
      return fmt::format("check.min_pulse.\"*.{}\"={}ps", name, ps);
    };
    EXPECT_EQ(ask("run", "h.bench", script, {limit(width)}).status, 0);
    EXPECT_THAT(ask("run", "h.bench", script, {limit(width + 1)}).kinds(),
                ElementsAre("narrow-pulse"));
  }
}

TEST_F(Stimulus, AWaiverCoversOneKindInOnePlaceAndIsCounted) {
  const Report waived =
      ask("run", "chain", "", {"check.min_pulse.*.D=4ns", "waive.*=narrow-pulse,d-glitch"});
  EXPECT_EQ(waived.status, 0);
  EXPECT_THAT(waived.fields.at("verdict"),
              HasSubstr(fmt::format("0 findings and {} waived", waived["waived"].size())));
  EXPECT_THAT(waived.column("waived", "kind"), testing::IsSupersetOf({"narrow-pulse", "d-glitch"}));
  EXPECT_THAT(waived.column("notes", "kind"), Not(Contains("d-glitch")));

  const Report rest =
      ask("run", "chain", "",
          {"check.min_pulse.*.D=1us", "waive.tstar1=narrow-pulse", "waive.tstar2=e-glitch"});
  EXPECT_THAT(rest.column("findings", "element"), Contains("chain.tstar2.block7.d"));
  EXPECT_THAT(rest.column("findings", "element"), Not(Contains("chain.tstar1.block7.d")));
}

TEST_F(Stimulus, AWaivedMismatchHidesNoOther) {
  for (const char* script : {"a,b\n0,0", "time,a\n9ns,0"}) {
    const Report report =
        ask("run", "h.bench", script, {"force.y=1", "force.z=1", "waive.y=wrong-output"});
    EXPECT_THAT(report.column("findings", "element"), ElementsAre("h.z"));
  }
  sandbox_.write("f.bench", "INPUT(a)\nOUTPUT(p, q)\np = DFF(a)\nq = DFF(a)");
  EXPECT_THAT(ask("run", "f.bench", "a\n0", {"force.a=1", "waive.p=wrong-state"})
                  .column("findings", "element"),
              ElementsAre("f.q"));
}

TEST_F(Stimulus, EveryKindInTheManualCanBeWaivedButOscillation) {
  const std::string manual = read_file(FROGSIM_SOURCE_DIR "/docs/timing.md") +
                             read_file(FROGSIM_SOURCE_DIR "/docs/found.md");
  const std::regex kind{R"(\n(?:\| |\*\*)`([a-z0-9]+(?:-[a-z]+)+)`)"};
  const Arguments kinds{std::sregex_token_iterator{manual.begin(), manual.end(), kind, 1}, {}};
  EXPECT_GT(kinds.size(), 15);
  EXPECT_EQ(sandbox_
                .frogsim(Arguments{"run", "tstar"} +
                         set({fmt::format("waive.*={}", fmt::join(kinds, ","))}))
                .err,
            "");
}

TEST_F(Stimulus, NoShortcutSkipsACheckOrAForce) {
  const std::string script = "a,b\n1,0\n0,1\n0,0";
  // With these spreads y pulses only on some dies, and no sample ever sees it.
  const auto failures = [&](const Arguments& settings) {
    return std::stoi(
        ask("yield", "h.bench", script, settings, {"--samples", "40"})["yield"][0].at("failures"));
  };
  EXPECT_EQ(failures({}), 0);
  EXPECT_THAT(failures({"check.max.y=0"}), testing::AllOf(testing::Gt(5), testing::Lt(35)));
  EXPECT_EQ(failures({"force.z=0"}), 40);

  const auto found = [&](const Arguments& settings, const std::string& net) {
    const Report report = ask("faults", "h.bench", script, settings);
    for (const Record& fault : report["faults"]) {
      if (fault.at("net") == net && fault.at("stuck_at") == "1") return fault.at("finding");
    }
    return std::string{"not listed"};
  };
  EXPECT_NE(found({}, "h.spare"), "assertion");
  EXPECT_EQ(found({"check.max.spare=0"}, "h.spare"), "assertion");
  EXPECT_EQ(found({"force.y=0@1ns..2ns"}, "h.y"), "wrong-output");
}

TEST_F(Stimulus, VerifyClaimsNoProofOfACheckOrAForce) {
  const auto verify = [&](const Arguments& settings) {
    return ask("verify", "h.bench", "a,b,expect.z\n1,0,1", settings);
  };
  EXPECT_EQ(verify({}).status, 0);
  EXPECT_EQ(verify({"check.min_pulse.z=1ns"}).status, 3);
  EXPECT_EQ(verify({"force.spare=1"}).status, 3);
  sandbox_.write("f.bench", "INPUT(a)\nOUTPUT(q)\nq = DFF(a)");
  for (const char* circuit : {"h.bench", "f.bench"}) {
    const Report report = ask("verify", circuit, "", {"delay.spread=10%", "check.min_pulse.a=1ns"});
    EXPECT_THAT(
        report["checks"],
        Contains(testing::IsSupersetOf(Record{{"check", "own-races"}, {"result", "undecided"}})));
  }
  const Report refuted = verify({"check.max.spare=0"});
  EXPECT_THAT(refuted.kinds(), ElementsAre("assertion"));
  EXPECT_THAT(sandbox_.shell(refuted["findings"][0].at("command")).out, HasSubstr("[assertion]"));
}

TEST_F(Stimulus, BadInputStopsBeforeTimeZero) {
  const auto expect_refused = [&](const Arguments& job, const std::string& cause) {
    const Finished finished = sandbox_.frogsim(job);
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr(cause));
  };
  for (const auto& [script, cause] : std::map<std::string, std::string>{
           {"time,a1\n5ns,1\n4ns,0", "s.csv:3: 4 ns is not after 5 ns"},
           {"time,a1\n5ns,1\n5ns,0", "one for each time"},
           {"time,a1\n5,1", "s.csv:2: column time"},
           {"time,a1\n,1", "no time"},
           {"time,a1,ramp\n1s,1,1ns", "s.csv:2: column ramp: 1000000000 steps"},
           {"time,a1,ramp\n1ns,1,0", "a step takes time"},
           {"op,a1,ramp\nread,1,1ns", "add the column \"time\""},
           {"time,op,a1\n1ns,read,1", "remove \"op\""},
           {"op,a1,expect.outt\nread,1,0", "s.csv:1: column \"expect.outt\" names no output"},
           {"op,a1,expect.out\nread,1,2", "s.csv:2: column expect.out"}})
    expect_refused({"run", "chain", sandbox_.write("s.csv", script)}, cause);

  for (const auto& [setting, cause] : std::map<std::string, std::string>{
           {"force.*.d9=1", "no net matches"},
           {"check.min_pulse.*.d9=1ns", "no net matches"},
           {"waive.*.d9=d-glitch", "no net matches"},
           {"waive.*=d-glich", "the closest is \"d-glitch\""},
           {"waive.*=oscillation", "no kind of finding or note that can be waived"},
           {"force.B=high", "write VALUE@FROM..TO"},
           {"force.B=1@", "write VALUE@FROM..TO"},
           {"force.B=1@5ns..4ns", "make it end later"},
           {"force.B=1@1ns..5ns,0@4ns", "let one end before the other begins"},
           {"force.B=1@1s", "the run is over by"}})
    expect_refused(Arguments{"run", "chain"} + set({setting}), cause);

  for (const auto& [lines, cause] : std::map<std::string, std::string>{
           {"# @assert nowhere", "x.bench:7: check.max.x.nowhere: no net matches"},
           {"# @assert", "names no net"},
           {"bad = AND(a, misspelt)  # @assert", "misspelt"}})
    expect_refused({"run", sandbox_.write("x.bench", kHazard + lines)}, cause);
}

}  // namespace
}  // namespace frogsim::test
