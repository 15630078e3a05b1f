// A setting reaches just the elements that it names, and a hint names no other part.

#include "tests/support/report.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

struct DelaySettings : testing::Test, Sandbox {
  DelaySettings() {
    write("n.bench",
          "INPUT(a)\nOUTPUT(y[0], y0, q?, q1)\ny[0] = INV(a)\ny0 = NOT(a)\nq? = AND(a, a)\nq1 = "
          "OR(a, a)\n");
  }

  /// Those of y[0], y0, q? and q1, in picoseconds.
  std::vector<std::string> delays(const Arguments& options) const {
    return report_of(*this, Arguments{"paths", "n.bench"} + options).column("paths", "longest_ps");
  }

  std::string refusal(const Arguments& arguments) const {
    const Finished finished = frogsim(Arguments{"run"} + arguments);
    EXPECT_EQ(finished.status, 2);
    return finished.err;
  }
};

TEST_F(DelaySettings, ATieWithinOneFileIsRefusedInEitherOrder) {
  const std::string first = "\"*.tstar1.*\" = \"2ns\"\n";
  const std::string second = "\"*.block3.*\" = \"3ns\"\n";
  for (const std::string& lines : {first + second, second + first}) {
    EXPECT_THAT(refusal({"chain", "--config", write("c.toml", "[instance]\n" + lines)}),
                testing::AllOf(HasSubstr("c.toml:2"), HasSubstr("c.toml:3"),
                               HasSubstr("*.tstar1.*"), HasSubstr("*.block3.*")));
    write("c.toml", "[instance]\n" + lines + "\"*.tstar1.block3.*\" = \"1ns\"");
    EXPECT_EQ(frogsim({"paths", "chain", "--config", "c.toml"}).status, 0);
  }
  EXPECT_THAT(refusal({"chain", "--config",
                       write("c.toml",
                             "[corner]\n'*.s1' = min\n'*1.s?' = typ\n'*1.s[1]' = max\n'*.[s]1' = "
                             "max\n'*.s[1]' = typ\n'*.?1' = min\n'*.c?' = max")}),
              HasSubstr("equally specific"));
  EXPECT_THAT(refusal({"n.bench", "--config", write("c.toml", "[delay]\nAND = 2ns\nMIN = 3ns")}),
              HasSubstr("another name for delay.AND"));
}

TEST_F(DelaySettings, ANetsOwnNameSelectsIt) {
  EXPECT_THAT(delays(set({"instance.\"*.y[0]\"=5ns"})),
              ElementsAre("5000", "1000", "1000", "1000"));
  EXPECT_THAT(delays(set({"instance.n.q?=5ns"})), ElementsAre("1000", "1000", "5000", "1000"));
  EXPECT_THAT(delays(set({"instance.*.[yq][01]=5ns"})),
              ElementsAre("1000", "5000", "1000", "5000"));
  EXPECT_EQ(frogsim({"run", "n.bench", "--vcd", "n.vcd", "--trace", "*.y[0]"}).status, 0);
  EXPECT_THAT(read("n.vcd"), Not(HasSubstr(" y0 ")));
}

TEST_F(DelaySettings, ABitThatABusLacksSelectsNoOtherNet) {
  for (const char* setting : {"instance.*.y[10]=5ns", "corner.*.y[00]=max"})
    EXPECT_THAT(refusal({"n.bench", "--set", setting}), HasSubstr("no such bit")) << setting;
  EXPECT_THAT(delays(set({"instance.*.y[0-0]=5ns", "instance.*.q[1]=6ns"})),
              ElementsAre("1000", "5000", "1000", "6000"));
}

TEST_F(DelaySettings, TakeTheNamesThatNetlistsHaveForKinds) {
  EXPECT_THAT(delays(set({"delay.AND=2ns", "delay.NOT=3ns", "delay.or=4ns"})),
              ElementsAre("3000", "3000", "2000", "4000"));
  EXPECT_THAT(delays(set({"delay.INV=3ns", "delay.C=2ns"})),
              ElementsAre("2000", "2000", "1000", "1000"));
  EXPECT_THAT(delays(set({"delay.corner=typ", "delay.spread=50%", "corner.AND=max"})),
              ElementsAre("1000", "1000", "1500", "1000"));
  EXPECT_EQ(frogsim({"run", "chain", "--set", "corner.MEM=max"}).status, 0);
}

TEST_F(DelaySettings, GiveEachGateOfAFileOneDelayOfItsOwn) {
  write("n.bench",
        "INPUT(a)\nOUTPUT(n1, n2, n3, n4, n5, n6, n7)\nn1 = NAND(a, a)\nn2 = NOR(a, a)\nn3 = "
        "XOR(a, a, a)\n"
        "n4 = XNOR(a, a)\nn5 = BUFF(a)\nn6 = MUX(a, a, a)\nn7 = LUT 0x8 (a, vdd)\n");
  EXPECT_THAT(delays(set({"delay.NAND=1ps", "delay.nor=2ps", "delay.XOR=3ps", "delay.XNOR=4ps",
                          "delay.BUF=5ps", "delay.MUX=6ps", "instance.LUT=7ps"})),
              ElementsAre("1", "2", "3", "4", "5", "6", "7"));
  EXPECT_THAT(delays(set({"delay.MIN=5ns", "delay.MAX=5ns", "delay.C=5ns", "delay.gates=2ns"})),
              testing::Each("2000"));
}

TEST_F(DelaySettings, ADelayMayHaveTheKeyOfAKindThatTheNetlistLacks) {
  write("n.bench", "INPUT(a)\nOUTPUT(y)\ny = DELAY[buf=5ns](a)\n");
  EXPECT_THAT(delays(set({"delay.buf=7ns"})), ElementsAre("7000"));
  write("n.bench", read("n.bench") + "z = BUFF(a)\n");
  EXPECT_THAT(refusal({"n.bench", "--set", "delay.buf=7ns"}),
              HasSubstr("would also time the DELAY"));
}

TEST_F(DelaySettings, HintAtNoOtherPart) {
  EXPECT_THAT(refusal({"chain", "--set", "delay.MEM.min=1ns"}),
              HasSubstr("delay.MEM takes a value"));
  for (const char* setting :
       {"delay.MEN=1ns", "delay.LATCH=1ns", "delay.DFFE=1ns", "delay.XAND=1ns", "corner.RAM=max",
        "instance.*.q=1ns", "cycle.c_fall=1ns"})
    EXPECT_THAT(refusal({"chain", "--set", setting}), Not(HasSubstr("closest"))) << setting;
  for (const char* element : {"MIX", "MAJ", "ANDN", "MUX4", "DFFE", "DFF1", "XNAND"}) {
    const Finished finished =
        frogsim({"run", write("m.bench",
                              std::string{"INPUT(a)\nOUTPUT(y)\ny = "} + element + "(a, a, a)")});
    EXPECT_THAT(finished.err, Not(HasSubstr("closest"))) << element;
  }
}

}  // namespace
}  // namespace frogsim::test
