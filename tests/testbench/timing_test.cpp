// The boundaries and faults of docs/timing.md.

#include <fmt/format.h>

#include "tests/support/conditions.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

struct Cycle {
  const char* op;
  const char* visual;
  const char* taste;
};

constexpr Cycle kWrite{"write", "0.8", "0.6"};
constexpr Cycle kSecondTaste{"write", "0.8", "0.9"};
constexpr Cycle kRead{"read", "0.8", ""};
constexpr Cycle kOther{"write", "0.6", "0.6"};
constexpr Cycle kThird{"write", "0.4", "0.6"};

struct Boundary {
  const char* name;
  std::vector<Cycle> script;
  std::string key;
  Time::rep passes_ps, fails_ps;
  const char* kind;
  const char* element;
  int row = -1;  ///< For a `cycle.` key, the row to give it to; the last, if negative.
  Arguments also{};
};

Report run_at(const Boundary& boundary, int visuals, Time::rep picoseconds) {
  const bool per_row = boundary.key.starts_with("cycle.");
  const std::string time = fmt::format("{}ps", picoseconds);
  std::string script = per_row ? "op,b," + boundary.key : "op,b,comment";
  for (int i = 1; i <= visuals; ++i) script += fmt::format(",a{}", i);
  for (const Cycle& cycle : boundary.script) {
    const bool is_chosen = &cycle == (boundary.row < 0 ? &boundary.script.back()
                                                       : boundary.script.data() + boundary.row);
    script += fmt::format("\n{},{},{}", cycle.op, cycle.taste, is_chosen ? time : "");
    for (int i = 1; i <= visuals; ++i) script += fmt::format(",{}", cycle.visual);
  }
  return run_on(
      "chain", script,
      kConditions + boundary.also + (per_row ? Arguments{} : Arguments{boundary.key + '=' + time}));
}

class Timing : public testing::TestWithParam<Boundary> {};

TEST_P(Timing, PassesOnOneSideAndFailsOnePicosecondAway) {
  const Boundary& boundary = GetParam();
  for (int visuals = 1; visuals <= 4; ++visuals) {
    SCOPED_TRACE(fmt::format("N = {}", visuals));
    const Report safe = run_at(boundary, visuals, boundary.passes_ps);
    EXPECT_EQ(safe.status, 0);
    EXPECT_THAT(safe.kinds(), IsEmpty());
    const Report unsafe = run_at(boundary, visuals, boundary.fails_ps);
    EXPECT_EQ(unsafe.status, 1);
    ASSERT_THAT(unsafe.kinds(), ElementsAre(boundary.kind));
    EXPECT_EQ(unsafe["findings"][0].at("element"), boundary.element);
  }
}

const Arguments kTransport{"delay.model=transport"};
const char* const kSecondMem3 = "chain.tstar2.block3.mem3";
const char* const kFirstMem5 = "chain.tstar1.block5.mem5";

const std::vector<Boundary> kBoundaries{
    {"MuFirstWrite", {kWrite}, "delay.mu", 12'001, 12'000, "nbhood-leaked", kSecondMem3},
    {"MuSecondTaste",
     {kWrite, kSecondTaste},
     "delay.mu",
     17'001,
     17'000,
     "nbhood-leaked",
     kSecondMem3},
    {"TauRewrite", {kWrite, kWrite}, "delay.tau", 3'001, 3'000, "block5-copy", kFirstMem5},

    {"ReadAccessAtOut", {kWrite, kRead}, "cycle.on", 7'000, 6'999, "not-settled", "chain.max"},
    {"WritePulse1",
     {kWrite},
     "cycle.on",
     7'000,
     6'999,
     "write-incomplete",
     "chain.tstar1.block7.t"},
    {"WritePulse2",
     {kWrite, kOther},
     "cycle.on",
     27'000,
     26'999,
     "write-incomplete",
     "chain.tstar2.block7.t"},
    {"WritePulse3",
     {kWrite, kOther, kThird},
     "cycle.on",
     48'000,
     47'999,
     "write-incomplete",
     "chain.tstar3.block7.t"},
    {"IdleBetweenWrites",
     {kWrite, kOther},
     "cycle.off",
     40'001,
     40'000,
     "nbhood-left-over",
     "chain.tstar3.block3.mem3",
     0},
    {"AFallsAfterB", {kWrite}, "cycle.a_fall", 1'999, 2'000, "block5-copy", kFirstMem5},
    {"BFallsBeforeA", {kWrite}, "cycle.b_fall", -1'999, -2'000, "block5-copy", kFirstMem5},
    {"AFallsBeforeB",
     {kWrite},
     "cycle.a_fall",
     -9'999,
     -10'000,
     "taste-without-visuals",
     kSecondMem3},
    {"BFallsAfterA", {kWrite}, "cycle.b_fall", 9'999, 10'000, "taste-without-visuals", kSecondMem3},
    {"ARisesLate",
     {kWrite, kSecondTaste},
     "cycle.a_rise",
     5'999,
     6'000,
     "nbhood-leaked",
     kSecondMem3},
    {"BRisesLate",
     {kWrite, kSecondTaste},
     "cycle.b_rise",
     2'999,
     3'000,
     "nbhood-leaked",
     kSecondMem3},
    {"TransportMu",
     {kWrite},
     "delay.mu",
     13'000,
     12'999,
     "nbhood-leaked",
     kSecondMem3,
     -1,
     kTransport},
    {"TransportTau",
     {kWrite, kWrite},
     "delay.tau",
     4'000,
     3'999,
     "block5-copy",
     kFirstMem5,
     -1,
     kTransport},
};

INSTANTIATE_TEST_SUITE_P(Boundary, Timing, testing::ValuesIn(kBoundaries),
                         [](const auto& each) { return each.param.name; });

TEST(ReadAccess, IsSixGatesToDAndOneMoreToTheChainsOutput) {
  const auto late = [](const char* circuit, const char* on) {
    return run_on(circuit, fmt::format("op,a1,b,cycle.on\nwrite,.8,.6\nread,.8,,{}", on),
                  kConditions)
        .column("findings", "element");
  };
  EXPECT_THAT(late("tstar", "6ns"), IsEmpty());
  EXPECT_THAT(late("tstar", "5.999ns"), ElementsAre("tstar.block7.d"));
  EXPECT_THAT(late("chain", "6ns"), ElementsAre("chain.max"));
  EXPECT_THAT(late("chain", "5.999ns"), ElementsAre("chain.tstar1.block7.d"));
}

TEST(Scoreboard, CatchesCorruptMemoryBehindCorrectOutputs) {
  constexpr const char* kScript = "op,a1,b\nwrite,.8,.6\nwrite,.8,.6\nread,.8,";
  const Report corrupt = run_on("chain", kScript, {"delay.tau=3ns"});
  EXPECT_EQ(corrupt.status, 1);
  EXPECT_EQ(corrupt.untimed_rows(), run_on("chain", kScript).untimed_rows());
}

TEST(Scoreboard, ReportsADoubleStep) {
  const Report report = run_on("chain", "op,a1,b\nwrite,.8,.6", {"cycle.a_fall=30ns"});
  EXPECT_THAT(report.kinds(), ElementsAre("block5-copy", "t-stepped-twice"));
}

TEST(Scoreboard, CarriesOnAndCountsRepeatsInsteadOfListingThem) {
  std::string script = "op,a1,b\nwrite,.8,.6";
  for (int i = 0; i < 100; ++i) script += "\nread,.8,";
  const Report corrupt_once = run_on("chain", script, {"delay.mu=12ns", "chain.length=2"});
  EXPECT_EQ(corrupt_once["rows"].size(), 101);
  EXPECT_THAT(corrupt_once.column("findings", "count"), ElementsAre("1"));

  const Report always_late = run_on("tstar", script, {"cycle.on=30ns", "instance.*.block7.d=40ns"});
  EXPECT_THAT(always_late.column("findings", "count"), ElementsAre("100"));
}

TEST(Scoreboard, CatchesAStrobeThatComesTooLate) {
  const Report report =
      report_of(Sandbox{}, Arguments{"run", "frog"} +
                               set({"cycle.on=250ns", "cycle.strobe=245ns", "world.trials=30"}));
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.kinds(), Contains("not-settled"));
}

TEST(Scoreboard, DoesNotBlameTheSchematicForWhatARaceLeftBehind) {
  EXPECT_THAT(
      run_on("chain", "op,a1,b\nwrite,.8,.6\nwrite,.8,.6\nwrite,.8,.9", {"delay.tau=2ns"}).kinds(),
      ElementsAre("after-effect", "block5-copy"));
}

TEST(Scoreboard, TellsALeftOverTasteFromAShortTau) {
  const Report report = run_on("tstar", "op,a1,b\nwrite,.8,.9\nwrite,.8,.9", {"cycle.off=5ns"});
  EXPECT_THAT(report.column("findings", "advice"), ElementsAre(HasSubstr("cycle.off")));
}

TEST(Scoreboard, BlamesAShortNbhoodAndNotTheElementThatTookTheWriteInstead) {
  const Report report =
      run_on("chain", "op,a1,b\nwrite,.8,.9", {"cycle.on=200ns", "cycle.nbhood_fall=-198.5ns"});
  EXPECT_THAT(report.column("findings", "advice"), ElementsAre(HasSubstr("cycle.nbhood_fall")));
}

TEST(Defaults, SuitOddDelaysAndEdges) {
  for (const auto& [circuit, assignments] : std::vector<std::pair<std::string, Arguments>>{
           {"frog", {"delay.GT=20ns"}},
           {"chain", {"delay.T=15ns"}},
           {"chain", {"instance.*=0.2ns", "instance.*.d4=1.6ns", "instance.*.d8=6ns"}},
           {"frog", {"cycle.on=250ns", "cycle.nbhood_fall=-150ns"}},
           {"chain", {"cycle.on=250ns", "cycle.nbhood_fall=-200ns"}}}) {
    EXPECT_THAT(report_of(Sandbox{}, Arguments{"run", circuit} + set(assignments)).kinds(),
                IsEmpty())
        << assignments[0];
  }
}

TEST(Glitches, AreNotesAndNotFailures) {
  const Report report = run_on("chain", "op,a1,b\nwrite,.8,.6\nwrite,.8,.6", kConditions);
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report.column("notes", "what"),
              ElementsAre(HasSubstr("E pulses from 8 ns to 21 ns after"),
                          HasSubstr("D pulses from 6 ns to 9 ns into")));
}

TEST(Surprises, TwoStoredVisualsCanMatchOneAndBothStep) {
  const Report report =
      run_on("chain", "op,a1,b\nwrite,.5,.8\nwrite,.56,.8\nwrite,.53,.8\nread,.5,\nread,.56,");
  EXPECT_EQ(report.status, 0);
  EXPECT_THAT(report.column("rows", "out"), ElementsAre("0.0", "0.0", "0.0", "0.1", "0.112"));
  EXPECT_THAT(report.column("notes", "kind"), Contains("two-matches"));
}

TEST(Surprises, ARewriteStepsWithoutNbhood) {
  const Report report =
      run_on("chain", "op,a1,b,nbhood\nwrite,.5,.8,0\nwrite,.5,.8,1\nwrite,.5,.8,0\nread,.5,,");
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(report["rows"].back().at("out"), "0.1");
  EXPECT_THAT(report.column("notes", "kind"), Contains("rewrite-without-nbhood"));
}

struct Fault {
  const char* name;
  const char* rows;
  const char* kind;
  std::vector<std::string> tastes;  ///< mem3 and mem5 of each element, at the end.
};

class SchematicFault : public testing::TestWithParam<Fault> {};

TEST_P(SchematicFault, ExitsOneWithItsCauseWhateverTheDelays) {
  const Sandbox sandbox;
  const Arguments command{"run", "chain",
                          sandbox.write("s.csv", std::string{"op,a1,b,nbhood\n"} + GetParam().rows),
                          "--dump"};
  for (const Arguments& delays :
       {Arguments{}, kConditions,
        Arguments{"delay.tau=100ns", "delay.mu=300ns", "cycle.off=9us"}}) {
    const Report report = report_of(sandbox, command + set(delays));
    EXPECT_EQ(report.status, 1);
    EXPECT_THAT(report.kinds(), ElementsAre(GetParam().kind));
    std::vector<std::string> tastes;
    for (const Record& element : report["dump"])
      tastes.push_back(element.at("mem3") + ' ' + element.at("mem5"));
    EXPECT_THAT(tastes,
                testing::Pointwise(testing::Truly([](const auto& pair) {
                                     return std::get<0>(pair).starts_with(std::get<1>(pair));
                                   }),
                                   GetParam().tastes));
  }
}

const std::vector<Fault> kFaults{
    {"NbhoodHeld",
     "read,.8,,hold\nwrite,.8,.9,hold",
     "nbhood-held",
     {"0.9 null", "0.9 null", "0.9 null"}},
    {"ZeroVisual", "write,0,.9\nread,.7,", "zero-visual", {"0.9", "0.9", "0.9"}},
    {"FaintVisual", "write,.04,.9", "faint-visuals", {"0.9 0.9", "null null", "null null"}},
    {"ThirdTaste",
     "write,.8,.5\nwrite,.8,.7\nwrite,.8,.9",
     "third-taste",
     {"0.5 0.7", "0.9 null", "null null"}},
    {"ProductTruncates", "write,.0000001,.9", "product-truncated", {"0.9", "0.9", "0.9"}},
};

INSTANTIATE_TEST_SUITE_P(Chain, SchematicFault, testing::ValuesIn(kFaults),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace frogsim::test
