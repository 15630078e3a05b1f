// ABC, Yosys and Verilator read what we write, and the commands that we offer do convert.

#include <fmt/format.h>

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Every Boolean gate, with names and widths that ABC would trip on.
constexpr const char* kBoolean = R"(INPUT(a, A, p.0, n.n.x)
OUTPUT(a, OUTPUT_1, x, x:1, m, l, k, q, w, o)
x = XNOR(a, A, p.0, q)
x:1 = XOR(a, n.n.x, l)
m = MUX(a, A, w)
l = LUT 0x1e8d (a, A, p.0, q)
k = LUT 0x2 (gnd, a, m)
q = DFF(x)
w = NAND(a, A, q, vdd)
o = NOR(z, l)
z = C(both)
both = MIN(a, either)
either = MAX(A, q)
OUTPUT_1 = BUF(z)
)";

/// The values of a run, without its header. The cycle is fixed, since the default follows the
/// depth.
std::string rows_of(const Sandbox& sandbox, const Arguments& job) {
  const Finished finished =
      sandbox.frogsim(Arguments{"run", "--format", "csv"} + job + set({"cycle.on=100ns"}));
  EXPECT_EQ(finished.status, 0) << finished.err;
  return finished.out.substr(finished.out.find('\n') + 1);
}

TEST(OtherTools, AbcTakesAnExportToMeanWhatWeDo) {
  const Sandbox sandbox;
  const std::string expected = rows_of(sandbox, {sandbox.write("n.bench", kBoolean)});
  sandbox.frogsim({"export", "n.bench", "-o", "x.bench"});
  const Finished abc = sandbox.run({"berkeley-abc", "-q",
                                    "read x.bench; strash; write_bench luts.bench; write_bench -l "
                                    "gates.bench; collapse; write_bench wide.bench"});
  EXPECT_EQ(abc.out + abc.err, "");
  for (const char* file : {"x.bench", "luts.bench", "gates.bench", "wide.bench"})
    EXPECT_EQ(rows_of(sandbox, {file}), expected) << file;
  EXPECT_EQ(sandbox.frogsim({"paths", "x.bench"}).out, sandbox.frogsim({"paths", "n.bench"}).out);
}

TEST(OtherTools, VerilatorLintsAndYosysReadsTheVerilog) {
  const Sandbox sandbox;
  sandbox.write("n.bench",
                std::string{kBoolean} +
                    "t = T[6 rounded](e)\ne = E(a, s)\ns = S(pr, si)\npr = P(a, gt)\nsi = "
                    "SI(mem)\nmem = MEM(d)\nd = DELAY[1s](a)\ngt = GT(a, decay)\ndecay = "
                    "DECAY[0.1](t, a, A)\n");
  for (const Arguments& delays :
       {Arguments{}, {"delay.gates=1ps", "delay.model=transport", "delay.C=0ns"}}) {
    sandbox.frogsim(Arguments{"export", "n.bench", "-o", "x.v", "--set", "vectors.count=2"} +
                    set(delays));
    for (const char* command : {"verilator --lint-only x.v", "verilator --lint-only --timing x.v",
                                "yosys -q -p 'read_verilog x.v; hierarchy -check -top n; proc'"}) {
      const Finished finished = sandbox.shell(command);
      EXPECT_EQ(finished.status, 0) << command;
      EXPECT_EQ(finished.out + finished.err, "") << command;
    }
  }
}

TEST(OtherTools, TheOfferedCommandConverts) {
  // A flip-flop that starts at 1, and toggles while t is up.
  const char* blif =
      ".model m\n.inputs clk t\n.outputs q\n.latch d q 1\n.names t q d\n01 1\n10 1\n.end\n";
  const char* verilog =
      "module m(input clk, t, output reg q = 1);\n  always @(posedge clk) if (t) q <= "
      "!q;\nendmodule\n";
  const char* aiger =
      "aag 6 2 1 1 3\n2\n4\n6 13 1\n6\n8 4 7\n10 5 6\n12 9 11\ni0 clk\ni1 t\nl0 s\no0 q\n";
  const char* binary = "aig 6 2 1 1 3\n13 1\n6\n\1\3\4\1\1\2i0 clk\ni1 t\nl0 s\no0 q\n";
  for (const auto& [name, text] :
       std::map<std::string, std::string>{{"m.blif", blif},
                                          {"m.v", verilog},
                                          {"it's; $(touch run).sv", verilog},
                                          {"m.aag", aiger},
                                          {"m.aig", binary},
                                          {"blif.bench", blif}}) {
    const Sandbox sandbox;
    sandbox.write("m.bench", "precious");
    const Finished refusal = sandbox.frogsim({"run", sandbox.write(name, text)});
    EXPECT_EQ(refusal.status, 2);
    const std::string command = refusal.err.substr(refusal.err.find('\n'));
    ASSERT_EQ(sandbox.shell(command).status, 0) << command;
    const std::size_t start = command.rfind(' ') + 1;
    const Report report =
        report_of(sandbox, {"run", command.substr(start, command.rfind('\'') - start),
                            sandbox.write("s.csv", "clk,t\n0,0\n0,1\n0,0\n0,1\n0,0")});
    EXPECT_THAT(report.column("rows", "q"), ElementsAre("1.0", "1.0", "0.0", "0.0", "1.0")) << name;
    EXPECT_EQ(sandbox.read("m.bench") + sandbox.read(name), "precious" + text);
    EXPECT_THAT(sandbox.files(), Not(Contains("run")));
  }
}

}  // namespace
}  // namespace frogsim::test
