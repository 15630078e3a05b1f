// Icarus Verilog, running the export, as an independent check of every net's waveform.

#include <fmt/format.h>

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
