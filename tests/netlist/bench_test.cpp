#include <fmt/format.h>

#include "tests/support/conditions.h"
#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

Report run_bench(std::string_view netlist, std::string_view script,
                 const Arguments& assignments = {}) {
  const Sandbox sandbox;
  return report_of(
      sandbox, Arguments{"run", sandbox.write("n.bench", netlist), sandbox.write("s.csv", script)} +
                   set(assignments));
}

std::string bits(const Report& report, const std::string& output) {
  std::string text;
  for (const std::string& value : report.column("rows", output)) text += value[0];
  return text;
}

TEST(Bench, AnExportComesBackWithIdenticalWaveforms) {
  const Sandbox sandbox;
  const Arguments delays = set({"delay.spread=15%", "seed=4", "delay.mu=35ns"});
  for (const Arguments& circuit : std::vector<Arguments>{{"tstar"},
                                                         {"chain", "--set", "chain.length=4"},
                                                         {"miu"},
                                                         {"frog", "--set", "world.decay=0.01"}}) {
    const Arguments options =
        Arguments{"--to", "9us"} + (circuit[0] == "miu" ? Arguments{} : delays);
    ASSERT_EQ(sandbox.frogsim(Arguments{"export", "-o", "x.bench"} + circuit).status, 0);
    EXPECT_EQ(sandbox.frogsim(Arguments{"run", "--vcd", "a.vcd"} + circuit + options).status, 0);
    EXPECT_EQ(sandbox.frogsim(Arguments{"run", "--vcd", "b.vcd", "x.bench"} + options).status, 0);
    EXPECT_TRUE(sandbox.read("a.vcd") == sandbox.read("b.vcd")) << circuit[0];
    sandbox.frogsim({"export", "x.bench", "-o", "y.bench"});
    EXPECT_TRUE(sandbox.read("x.bench") == sandbox.read("y.bench")) << circuit[0];
  }
}

TEST(Bench, IscasGatesFollowTheirTruthTables) {
  std::string netlist =
      "INPUT(a)\nINPUT(b)\nINPUT(c)\nOUTPUT(a)\nOUTPUT(not)\nOUTPUT(buff)\nnot = NOT(a)\nbuff = "
      "BUFF(a)\n";
  for (const char* gate : {"AND", "OR", "NAND", "NOR", "XOR", "XNOR"})
    netlist += fmt::format("OUTPUT({0})\n{0} = {0}(a, b, c)\n", gate);
  const Report report =
      run_bench(netlist, "a,b,c\n0,0,0\n0,0,1\n0,1,0\n0,1,1\n1,0,0\n1,0,1\n1,1,0\n1,1,1\n");
  EXPECT_EQ(report.status, 0);
  for (const auto& [gate, table] : std::map<std::string, std::string>{{"not", "11110000"},
                                                                      {"buff", "00001111"},
                                                                      {"AND", "00000001"},
                                                                      {"OR", "01111111"},
                                                                      {"NAND", "11111110"},
                                                                      {"NOR", "10000000"},
                                                                      {"XOR", "01101001"},
                                                                      {"XNOR", "10010110"}}) {
    EXPECT_EQ(bits(report, gate), table) << gate;
  }
}

TEST(Bench, GivesOneResultHoweverItWasTyped) {
  for (const char* netlist :
       {"INPUT(1)\nINPUT(b)\nOUTPUT(y)\ny = P(x, b)\nx = C(1)\n",
        "PINPUT(1,\n b)\nPOUTPUT\n(y)\ny = P(x,  # a (note)\n\n# more\n  b\n)\nx\n=\nINV\n(1)",
        "\xEF\xBB\xBF# title\r\n\r\n  x=c( 1 ) # "
        "note\r\ny\t=\tp(x,b);\r\noutput (y)\r\nInput(1, b)",
        "INPUT(1)\rINPUT(b)\rOUTPUT(y)\ry\u00A0=\u00A0P(x,\u00A0b)\rx = C(d) "
        " # caf\xE9\rd = Delay[ 0,01 us ](1)"}) {
    EXPECT_THAT(run_bench(netlist, "B,1\n0.5,0.2\n").column("rows", "y"), ElementsAre("0.4"));
  }
}

TEST(Bench, MuxesTablesAndConstantsAreAsAbcHasThem) {
  const Report report = run_bench(
      "INPUT(a, b, c)\nOUTPUT(mux, lut, one, zero, tied)\nmux = MUX(a, b, c)\nlut         = LUT "
      "0x0B ( a, b, c )\n"
      "one = vdd\nzero = GND\ntied = MUX(gnd, a, vdd)\n",
      "a,b,c\n0,0,0\n1,0,0\n0,1,0\n1,1,0\n0,0,1\n1,0,1\n0,1,1\n1,1,1\n");
  EXPECT_EQ(report.status, 0);
  EXPECT_EQ(bits(report, "mux"), "00011011");
  EXPECT_EQ(bits(report, "lut"), "11010000");
  EXPECT_EQ(bits(report, "one") + bits(report, "tied"), std::string(16, '1'));
  EXPECT_EQ(bits(report, "zero"), "00000000");
}

TEST(Bench, AGateGivesForEveryValueWhatItsExpansionAndItsTableDo) {
  std::string script = "a,b,c\n";
  constexpr std::array kValues{"0", "0.2", "0.4999999", "0.5", "0.7", "0.8", "1"};
  for (std::size_t i = 0; i < 343; ++i)
    script +=
        fmt::format("{},{},{}\n", kValues.at(i % 7), kValues.at(i / 7 % 7), kValues.at(i / 49));
  const char* parts =
      "INPUT(a, b, c)\nOUTPUT(gate, table, spelt)\nna = C(a)\nnb = C(b)\nnc = C(c)\nall = MIN(a, "
      "b, c)\nany = MAX(a, b, c)\n"
      "l = MIN(a, nb)\nr = MIN(na, b)\nx = MAX(l, r)\nnx = C(x)\nl2 = MIN(x, nc)\nr2 = MIN(nx, "
      "c)\nodd = MAX(l2, r2)\n"
      "ab = MIN(a, b)\nnac = MIN(na, c)\nbc = MIN(b, c)\n";
  for (const auto& [gate, table, spelt] :
       std::vector<std::array<const char*, 3>>{{"AND", "80", "MIN(all)"},
                                               {"OR", "fe", "MIN(any)"},
                                               {"NAND", "7f", "C(all)"},
                                               {"NOR", "01", "C(any)"},
                                               {"XOR", "96", "MIN(odd)"},
                                               {"XNOR", "69", "C(odd)"},
                                               {"MUX", "d8", "MAX(ab, nac, bc)"}}) {
    const Report report =
        run_bench(fmt::format("{}gate = {}(a, b, c)\ntable = LUT 0x{} (a, b, c)\nspelt = {}\n",
                              parts, gate, table, spelt),
                  script);
    EXPECT_EQ(report.column("rows", "gate"), report.column("rows", "spelt")) << gate;
    EXPECT_EQ(report.column("rows", "table"), report.column("rows", "spelt")) << gate;
  }
}

TEST(Bench, AnInlinedXorMayStandAnywhereAndIsKeptIfAnythingElseReadsIt) {
  const std::string netlist =
      "y = XOR(m, d)\nm = XOR(l, c)  # @inline\nl = XOR(a, b)  # @inline\nINPUT(a, b, c, "
      "d)\nOUTPUT(y)\n";
  const char* script = "a,b,c,d\n1,0,0,0\n1,1,0,0\n1,1,0,1\n";
  const Report whole = run_bench(netlist, script);
  EXPECT_EQ(bits(whole, "y"), "101");
  EXPECT_EQ(whole.fields.at("elements"), "1");
  const Report tapped = run_bench(netlist + "OUTPUT(l)\n", script);
  EXPECT_EQ(bits(tapped, "y") + bits(tapped, "l"), "101100");
  EXPECT_EQ(tapped.fields.at("elements"), "2");
}

TEST(Bench, InputsMayHoldDotsOrDifferOnlyInCase) {
  const char* netlist =
      "INPUT(g, G, n.0, C.1, cycle.on)\nOUTPUT(y)\nC.2 = S(n.0, C.1)\nz = GT(g, G)\ny = MIN(z, "
      "C.2, cycle.on)\n";
  const Report report = run_bench(netlist, "G,g,N.0,c.1,cycle.on\n.1,.2,.3,.6,1\n.2,.1,.3,.6,1\n");
  EXPECT_THAT(report.column("rows", "y"), ElementsAre("0.3", "0.0"));
  EXPECT_THAT(report.column("rows", "n.0"), ElementsAre("0.3", "0.3"));
  EXPECT_THAT(run_bench("INPUT(in.0, in.1)\nOUTPUT(y)\ny = P(in.0, in.1)", "in.0,in.1\n.5,.4")
                  .column("rows", "y"),
              ElementsAre("0.2"));
}

TEST(Bench, ASpareGateMayHaveAnUndrivenInput) {
  EXPECT_EQ(run_bench("INPUT(a)\nOUTPUT(y)\ny = NOT(a)\nspare = NOT(lost)", "a\n1").status, 0);
}

TEST(Bench, OutputsOfOneNameInManyScopesGetShortPortNames) {
  const Sandbox sandbox;
  std::string netlist = "INPUT(a)\n";
  for (int bit = 0; bit < 3; ++bit)
    netlist += fmt::format("OUTPUT(b{0}.q)\nb{0}.q = NOT(a)\n", bit);
  sandbox.frogsim({"export", sandbox.write("n.bench", netlist), "-o", "x.bench"});
  EXPECT_THAT(sandbox.read("x.bench"), HasSubstr("OUTPUT(b2.q)  # @port q_out2\n"));
}

TEST(Bench, IsRefusedWithItsLine) {
  const auto refuse = [](const std::string& lines, const char* message) {
    const Sandbox sandbox;
    const Finished finished =
        sandbox.frogsim({"run", sandbox.write("n.bench", "INPUT(a)\nOUTPUT(y)\n" + lines)});
    EXPECT_EQ(finished.status, 2) << lines;
    EXPECT_THAT(finished.err, HasSubstr(message));
  };
  refuse(
      "y = AND(a, aa)",
      R"(n.bench:3: nothing drives "aa"; define it or declare it an INPUT. The closest net is "a")");
  refuse("z = NOT(a)", "n.bench:2: nothing drives \"y\"");
  refuse("y = NOT(a)\n\ny = NAND(a, a)", "n.bench:5: \"y\" has two drivers, here and on line 3");
  refuse("y = NOT(a)\na = NOT(y)", "n.bench:4: \"a\" has two drivers");
  refuse("y = S(a)", "n.bench:3: S takes 2 inputs, but has 1");
  refuse("y = AND()", "n.bench:3: AND takes 1 to 10000 inputs, but has 0");
  refuse("y = DFF(a)\n# @circuit mis", "n.bench:3: a DFF needs a clock");
  refuse("y = DFF(a, a)", "n.bench:3: DFF takes 1 input, but has 2; give only D");
  refuse("y = DFFRSE(a, a, gnd, gnd, gnd)", "n.bench:3: DFFRSE is read only as ABC writes it");
  refuse("y = LUT 0x18 (a, a)", "n.bench:3: the table \"0x18\" has more than the 4 rows");
  refuse("y = LUT 8 (a, a)", "n.bench:3: \"8\" is no truth table");
  refuse("y = LUT(a, a)", "n.bench:3: LUT needs a parameter");
  refuse("y = LUT 0x3 (a)", "write y = vdd");
  refuse("y = a", "n.bench:3: cannot read");
  refuse("y = AND(a\n a)", "n.bench:3: \"a a\" cannot name a net");
  refuse("y = AND(a,\nz = NOT(a)", "n.bench:3: cannot read \"y = AND(a,\"");
  refuse("y = AND(a,\n a)\nz = S(a)", "n.bench:5: S takes");
  refuse("y = NOT(a)\nq = DFF(z)\nz = NOT(lost)", "n.bench:5: nothing drives \"lost\"");
  refuse("y = NANT(a, a)", "the closest is NAND");
  refuse("y = NOT(a)\n# @sett delay.C=2ns", "n.bench:4: unknown directive @sett");
  refuse("y = NOT(a)\n# @SET\u00A0delay.C=2", "n.bench:4: delay.C: \"2\" has no unit");
  refuse("y = NOT(a)\nINPUT[2](b)", "n.bench:4: INPUT takes no parameter");
  refuse("y = NOT(a)\n\xE9 = NOT(a)", "n.bench:4: \"?\" (save the file as UTF-8)");
  refuse("y = NOT(a)\n# @top a#b", "n.bench:4: \"a#b\" cannot name");
  refuse("y = NOT(a)\n# @top mine\n# @circuit mis", "n.bench:5: this names the top \"mis\", but");
  refuse("My netlist\ny = NOT(a)", "n.bench:3: cannot read \"My netlist\"");
  refuse("y = T(a)", "n.bench:3: T needs a parameter");
  refuse("y = NOT(a", "n.bench:3: cannot read");
  refuse("y = NOT(a)\ny.z = NOT(a)", "names both a net and the scope");
}

TEST(Bench, ACycleThatIsTooShortIsAFinding) {
  constexpr const char* kRow = "INPUT(a)\nOUTPUT(y)\nx = NOT(a)\ny = NAND(x, x)\n";
  EXPECT_EQ(run_bench(kRow, "a\n1\n", {"cycle.on=2ns"}).status, 0);
  EXPECT_THAT(run_bench(kRow, "a\n1\n", {"cycle.on=1.999ns"}).kinds(), ElementsAre("not-settled"));
}

TEST(Bench, AnOscillationEndsAndNamesItsNets) {
  constexpr const char* kRing = "INPUT(a)\nOUTPUT(y)\nx = AND(a, y)\ny = NOT(x)\n";
  EXPECT_THAT(run_bench(kRing, "a\n1\n", {"delay.gates=0"}).column("findings", "what"),
              ElementsAre(HasSubstr("oscillates: n.x, n.y")));
  EXPECT_THAT(run_bench(kRing, "a\n1\n").kinds(), ElementsAre("not-settled"));
  EXPECT_THAT(run_bench(kRing, "a\n1\n", {"cycle.on=1s"}).column("findings", "what"),
              ElementsAre(HasSubstr("millions of changes: n.x, n.y")));
}

TEST(Bench, StateThatAnEditRemovedIsReportedAsUnchecked) {
  const Sandbox sandbox;
  const std::string edited =
      edited_export(sandbox, "tstar", "MEM(tstar.block5.s5)", "MIN(tstar.block5.s5)");
  const Report report =
      report_of(sandbox, {"run", edited, sandbox.write("s.csv", "op,a1,b\nwrite,.8,.9\nread,.8,")});
  EXPECT_EQ(report.status, 3);
  EXPECT_EQ(report["undecided"].at(0).at("kind"), "unchecked");
  EXPECT_THAT(report["undecided"].at(0).at("what"), HasSubstr("tstar.block5.mem5"));
  EXPECT_THAT(report_of(sandbox, {"verify", edited}).fields.at("unchecked"),
              HasSubstr("tstar.block5.mem5"));
}

TEST(Bench, AnExportKeepsTheTimingThatItWasGiven) {
  const Sandbox sandbox;
  sandbox.frogsim({"export", "chain", "--set", "delay.mu=12ns", "-o", "x.bench"});
  EXPECT_EQ(sandbox.frogsim({"run", "x.bench"}).status, 1);
  EXPECT_EQ(sandbox.frogsim({"run", "x.bench", "--set", "delay.mu=30ns"}).status, 0);
}

TEST(Bench, AScriptOfAnotherSizeIsRefused) {
  const Sandbox sandbox;
  sandbox.frogsim({"export", "chain", "-o", "x.bench"});
  EXPECT_THAT(sandbox.frogsim({"run", "x.bench", sandbox.write("s.csv", "op,a1,b\nread,.8,")}).err,
              HasSubstr("nothing would drive the netlist's input A2"));
  EXPECT_THAT(
      sandbox.frogsim({"run", "x.bench", sandbox.write("s.csv", "op,a1,a2,a3\nread,1,1,1")}).err,
      HasSubstr("has no input A3"));
}

}  // namespace
}  // namespace frogsim::test
