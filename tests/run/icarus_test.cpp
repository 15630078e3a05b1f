// Icarus Verilog, running the export, as an independent check of every net's waveform.

#include <fmt/ranges.h>
#include <random>
#include <regex>

#include "tests/support/parsed_vcd.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

ParsedVcd run_in_icarus(const Sandbox& sandbox, const Arguments& job) {
  EXPECT_EQ(sandbox.frogsim(Arguments{"export", "-o", "x.v"} + job).status, 0);
  const Finished compiled = sandbox.run({"iverilog", "-o", "x.vvp", "x.v"});
  EXPECT_EQ(compiled.err, "");
  EXPECT_THAT(sandbox.run({"vvp", "-n", "x.vvp", "+vcd=icarus.vcd"}).out, HasSubstr("PASS"));
  return ParsedVcd{sandbox.read("icarus.vcd")};
}

void expect_same_waveforms(const Sandbox& sandbox, const Arguments& job) {
  SCOPED_TRACE(testing::PrintToString(job));
  const Report report = report_of(sandbox, Arguments{"run", "--vcd", "ours.vcd"} + job);
  const Comparison comparison =
      compare(ParsedVcd{sandbox.read("ours.vcd")}, run_in_icarus(sandbox, job));
  EXPECT_EQ(comparison.difference, "");
  EXPECT_GT(comparison.nets, std::stoul(report.fields.at("elements")));
  EXPECT_GT(comparison.changes, 100);
}

TEST(Icarus, GivesTheSameWaveformsForAChainUnderRandomDelays) {
  const Sandbox sandbox;
  for (int seed = 1; seed <= 12; ++seed) {
    // At 90% most of these machines fail, so the races are compared too.
    expect_same_waveforms(
        sandbox, Arguments{"chain"} +
                     set({seed % 2 == 0 ? "delay.spread=30%" : "delay.spread=90%",
                          "seed=" + std::to_string(seed),
                          seed % 3 == 0 ? "delay.model=transport" : "delay.model=inertial"}));
  }
}

TEST(Icarus, GivesTheSameWaveformsWithUnequalRiseAndFall) {
  const Sandbox sandbox;
  for (int seed = 1; seed <= 8; ++seed) {
    // Picoseconds make results tie, and overtake by nothing.
    const Arguments delays = seed <= 4
                                 ? Arguments{"rise.gates=0.2ns:1ns:4ns",
                                             "fall.gates=0.2ns:2ns:4ns",
                                             "fall.tau=2ns",
                                             "rise.mu=20ns",
                                             "delay.die=10%",
                                             "delay.per_fanout=0.1ns"}
                                 : Arguments{"rise.gates=1ps:2ps:5ps", "fall.gates=1ps:2ps:5ps",
                                             "delay.tau=9ps", "rise.mu=40ps", "fall.mu=25ps"};
    expect_same_waveforms(
        sandbox, Arguments{"chain"} + set(delays) +
                     set({"seed=" + std::to_string(seed),
                          seed % 2 == 0 ? "delay.model=transport" : "delay.model=inertial"}));
  }
}

TEST(Icarus, GivesTheSameWaveformsWhereEventsTie) {
  const Sandbox sandbox;
  for (const Arguments& delays : std::vector<Arguments>{
           {},
           {"delay.mu=12ns", "delay.tau=3ns"},
           {"delay.mu=13ns", "delay.tau=4ns", "delay.model=transport"},
           {"cycle.on=7ns", "cycle.off=9ns"},
           {"delay.gates=3ps", "delay.tau=9ps", "delay.mu=40ps", "delay.spread=70%"}}) {
    expect_same_waveforms(sandbox, Arguments{"chain"} + set(delays));
  }
}

TEST(Icarus, GivesTheSameWaveformsForASmallFrogWithDecay) {
  const Sandbox sandbox;
  sandbox.write("w.toml", R"(world = {trials = 60, decay = 0.01}
    stimulus = [{name = "a", visuals = [0.8, 0.9], good = 0.9, probability = [0.3, 0.2]},
                {name = "b", visuals = [0.8, 0.6], bad = 0.9, probability = [0.2, 0]},
                {name = "c", visuals = [0.9, 1], pain = 1, probability = [0.1, 0.2]}])");
  expect_same_waveforms(sandbox, Arguments{"frog", "w.toml"} + set({"delay.spread=20%"}));
}

TEST(Icarus, GivesTheSameWaveformsForEveryGateOfAFile) {
  const Sandbox sandbox;
  sandbox.write("n.bench", R"(INPUT(a, b, p.0)
    OUTPUT(a, y, q)
    x = XOR(a, q)
    w = XNOR(a, b, x, p.0)
    m = MUX(x, b, w)
    l = LUT 0x1e8d (m, b, p.0, r[0])
    n = NAND(l, a)
    o = NOR(n, w, gnd)
    y = BUFF(o)
    d = NAND(m, b, vdd)
    q = DFF(d)
    r[0] = DFF(a))");
  std::string script = "a,b,p.0\n";
  constexpr std::array kValues{"0", "1", "0.3", "0.5", "0.8"};
  for (std::size_t i = 0; i < 125; ++i) {
    const std::size_t row = i * 47 % 125;
    script.append(kValues.at(row % 5))
        .append(",")
        .append(kValues.at(row / 5 % 5))
        .append(",")
        .append(kValues.at(row / 25)) += '\n';
  }
  for (const Arguments& delays : std::vector<Arguments>{{},
                                                        {"delay.spread=60%"},
                                                        {"delay.model=transport"},
                                                        {"cycle.on=3ns"},
                                                        {"cycle.on=2ns", "cycle.off=1ns"}})
    expect_same_waveforms(sandbox,
                          Arguments{"n.bench", sandbox.write("s.csv", script)} + set(delays));
}

/// Edges, ramps and forces anywhere. With an even seed they lie on a grid, so that many tie.
class RandomStimulus {
 public:
  explicit RandomStimulus(unsigned seed) : random_(seed), tick_(seed % 2 == 0 ? 1000 : 1) {}

  std::string script(const Arguments& inputs) {
    std::string text = fmt::format("time,{},ramp\n", fmt::join(inputs, ","));
    for (int row = 0; row < 40; ++row) {
      text += fmt::format("{}ps,", end_ += span(below(3) == 0 ? 60 : 6));
      for (std::size_t pin = 0; pin < inputs.size(); ++pin)
        text += (below(3) == 0 ? "" : value()) + ',';
      text += row > 0 && below(5) == 0 ? fmt::format("{}ps\n", span(3) + 100) : "\n";
    }
    return text;
  }

  /// Up to three on each of ten nets, some of them end to end.
  Arguments forces(Arguments nets) {
    std::shuffle(nets.begin(), nets.end(), random_);
    Arguments settings;
    nets.resize(10);
    for (const std::string& net : nets) {
      Arguments spans;
      std::size_t time = kStart + span((end_ - kStart) / 1000);
      for (std::size_t left = 1 + below(3); left > 0; --left) {
        const std::size_t from = time + below(2) * span(30);
        spans.push_back(fmt::format("{}@{}ps..{}ps", value(), from, time = from + span(20)));
      }
      settings.push_back(fmt::format("force.\"{}\"={}", net, fmt::join(spans, ",")));
    }
    return settings;
  }

 private:
  static constexpr std::size_t kStart = 60'000;  // Verilog has powered up.

  std::size_t below(std::size_t count) { return random_() % count; }
  std::size_t span(std::size_t nanoseconds) {
    return (2 + below(nanoseconds * 1000) + tick_ - 1) / tick_ * tick_;
  }
  std::string value() { return std::array{"0", "0", "1", "0.8", "0.5", "0.03"}.at(below(6)); }

  std::mt19937 random_;
  std::size_t tick_, end_ = kStart;
};

Arguments nets_of(const Sandbox& sandbox, const std::string& circuit) {
  sandbox.frogsim({"export", circuit, "-o", "nets.bench"});
  const std::string text = sandbox.read("nets.bench");
  const std::regex definition{R"(\n(?:INPUT\()?([\w.]+)(?: =|\)))"};
  return {std::sregex_token_iterator{text.begin(), text.end(), definition, 1}, {}};
}

// Each --gtest_repeat goes on with new seeds.
TEST(Icarus, AgreesWithBothEnginesOnRandomTimedScriptsAndForces) {
  const Sandbox sandbox;
  sandbox.write("n.bench",
                "INPUT(a, b)\nOUTPUT(y, q)\nx = XOR(a, q)\nm = MUX(x, b, r)\nn = NAND(m, a)\n"
                "o = NOR(n, x)\ny = BUFF(o)\nd = NOT(m)\nq = DFF(d)\nr = DFF(a)");
  const std::vector<std::pair<std::string, Arguments>> circuits{
      {"chain", {"a1", "a2", "b", "nbhood"}},
      {"tstar", {"a1", "a2", "b", "c"}},
      {"mis", {"g", "b", "p"}},
      {"n.bench", {"a", "b"}},
      {"n.bench", {"a", "b", "clock"}}};
  static unsigned seed = 0;
  for (const unsigned last = seed + 10; seed < last; ++seed) {
    const auto& [circuit, inputs] = circuits[seed % circuits.size()];
    RandomStimulus random{seed};
    Arguments job{circuit, sandbox.write("s.csv", random.script(inputs))};
    job = job + set(random.forces(nets_of(sandbox, circuit))) +
          set({seed % 2 == 0 ? "delay.spread=0%" : "delay.spread=60%", fmt::format("seed={}", seed),
               seed % 3 == 0 ? "delay.model=transport" : "delay.model=inertial"});
    if (seed % 4 == 3) job = job + set({"rise.MIN=0.5ns", "fall.S=2ns", "fall.XOR=2ns"});
    SCOPED_TRACE(fmt::format("seed {}", seed));
    expect_same_waveforms(sandbox, job);
    for (const char* engine : {"fast", "lockstep"}) {
      sandbox.frogsim(Arguments{"run", "--engine", engine, "--vcd", "other.vcd"} + job);
      EXPECT_TRUE(sandbox.read("other.vcd") == sandbox.read("ours.vcd")) << engine;
    }
  }
}

TEST(Icarus, WaitsForItsCellsToPowerUpIfTheRunDoesNot) {
  const Sandbox sandbox;
  sandbox.write("early.csv", "time,a1,b,nbhood\n0,.8,.9,1\n200ns,0,0,0\n300ns,.8\n400ns,0");
  sandbox.write("late.csv", "time,a1,b\n10ns,.8,.9\n200ns,0,0");
  for (const Arguments& job :
       {Arguments{"chain", "early.csv"},
        Arguments{"tstar", "late.csv"} + set({"force.*.d8=1@5ns..50ns", "force.*.c8=1@2ns"})}) {
    EXPECT_THAT(sandbox.frogsim(Arguments{"export", "-o", "x.v"} + job).err,
                HasSubstr("all times are 31 ns later"));
    sandbox.run({"iverilog", "-o", "x.vvp", "x.v"});
    EXPECT_THAT(sandbox.run({"vvp", "-n", "x.vvp"}).out, HasSubstr("PASS"));
  }
}

TEST(Icarus, TakesMoreOutputsThanFitInOneNumber) {
  const Sandbox sandbox;
  std::string netlist = "INPUT(a)\n";
  for (int i = 0; i < 3000; ++i) netlist += fmt::format("OUTPUT(y{0})\ny{0} = NOT(a)\n", i);
  expect_same_waveforms(sandbox,
                        {sandbox.write("n.bench", netlist), sandbox.write("s.csv", "a\n1")});
}

TEST(Icarus, AgreesOnEveryNetOfTheReplay) { expect_same_waveforms(Sandbox{}, {"frog"}); }

TEST(Icarus, TheComparisonNoticesOnePicosecond) {
  const Sandbox sandbox;
  sandbox.frogsim(
      {"run", "chain", "--vcd", "ours.vcd", "--set", "instance.chain.tstar3.block4.si4l=999ps"});
  EXPECT_THAT(
      compare(ParsedVcd{sandbox.read("ours.vcd")}, run_in_icarus(sandbox, {"chain"})).difference,
      HasSubstr("chain.tstar3.block4"));
}

TEST(Icarus, TheExportedTestbenchFailsOnAWrongCircuit) {
  const Sandbox sandbox;
  sandbox.frogsim({"export", "chain", "-o", "x.v"});
  std::string verilog = sandbox.read("x.v");
  verilog.replace(verilog.find("k = k + 1"), 9, "k = k + 2");
  sandbox.run({"iverilog", "-o", "x.vvp", sandbox.write("x.v", verilog)});
  EXPECT_THAT(sandbox.run({"vvp", "-n", "x.vvp"}).out, HasSubstr("FAIL"));
}

}  // namespace
}  // namespace frogsim::test
