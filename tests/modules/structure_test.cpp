#include <map>

#include "modules/frog/frog.h"
#include "src/run/kernel.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

std::string short_wiring(const Netlist& netlist, const Net& net) {
  std::string text{key_of(net.rule.kind)};
  for (const NetId input : net.inputs) text.append(" ").append(leaf_of(netlist[input].name));
  return text;
}

TEST(TStar, IsWiredAsTheManualListsIt) {
  const std::map<std::string, std::string> listed{{"block1.s1", "S B B"},
                                                  {"block1.c1", "C mem3"},
                                                  {"block1.m1", "MIN s1 C c1"},
                                                  {"block1.gate", "MAX m1 mem3"},
                                                  {"block2.s21", "S A1 gate"},
                                                  {"block2.mem21", "MEM s21"},
                                                  {"block2.e21", "E mem21 s21"},
                                                  {"block2.s22", "S A2 gate"},
                                                  {"block2.mem22", "MEM s22"},
                                                  {"block2.e22", "E mem22 s22"},
                                                  {"block2.vis", "MIN e21 e22"},
                                                  {"block3.s3", "S s1 gate"},
                                                  {"block3.mem3", "MEM s3"},
                                                  {"block3.e3", "E mem3 s3"},
                                                  {"block4.si4u", "SI e3"},
                                                  {"block4.c4", "C si4u"},
                                                  {"block4.si4l", "SI vis"},
                                                  {"block4.m4", "MIN c4 si4l"},
                                                  {"block4.d4", "DELAY s3"},
                                                  {"block5.s5", "S d4 m4"},
                                                  {"block5.mem5", "MEM s5"},
                                                  {"block5.e5", "E mem5 s5"},
                                                  {"block6.stored", "MAX mem3 mem5"},
                                                  {"block6.matched", "MAX e3 e5"},
                                                  {"block6.nv", "S stored matched"},
                                                  {"block7.siv", "SI vis"},
                                                  {"block7.sin", "SI nv"},
                                                  {"block7.p", "P vis nv"},
                                                  {"block7.mu7", "MIN siv sin"},
                                                  {"block7.w", "S p mu7"},
                                                  {"block7.t", "T w"},
                                                  {"block7.c7", "C sin"},
                                                  {"block7.ml7", "MIN siv c7"},
                                                  {"block7.d", "S t ml7"},
                                                  {"block8.d8", "DELAY C"},
                                                  {"block8.si8", "SI w"},
                                                  {"block8.c8", "C si8"},
                                                  {"block8.e", "MIN d8 c8"}};
  isolated([&] {
    const auto design =
        elaborate([&] { return std::make_unique<frog::TStar>("t", frog::Shape{2}); });
    std::map<std::string, std::string> built;
    for (const Net& net : design->nets()) {
      if (!net.is_input()) built[net.name.substr(2)] = short_wiring(*design, net);
    }
    EXPECT_EQ(built, listed);
  });
}

TEST(TStar, LearnsMoreSlowlyTheFewerVisualsItHas) {
  constexpr std::array kFullSteps{8, 6, 4, 2, 2, 2};
  for (std::size_t visuals = 1; visuals <= kFullSteps.size(); ++visuals) {
    isolated([&] {
      const auto design =
          elaborate([&] { return std::make_unique<frog::TStar>("t", frog::Shape{visuals}); });
      const Netlist& netlist = *design;
      EXPECT_EQ(netlist[netlist.at("t.block7.t")].rule.full_steps, kFullSteps.at(visuals - 1));
      EXPECT_EQ(netlist.size() - netlist.ports().inputs.size(), 32 + 3 * visuals);
    });
  }
}

TEST(Frog, Has540TStarsAndDecayElementsOnlyIfItDecays) {
  for (const Value step : {kZero, 0.0005_v}) {
    isolated([&] {
      const auto design = elaborate([&] {
        return std::make_unique<frog::Frog>("frog", frog::Shape{.decay_step = step, .regions = 4});
      });
      std::map<Kind, int> count;
      for (const Net& net : design->nets()) ++count[net.rule.kind];
      EXPECT_EQ(count[Kind::kTransmittance], 540);
      EXPECT_EQ(count[Kind::kDecay], step.is_zero() ? 0 : 540);
    });
  }
}

}  // namespace
}  // namespace frogsim::test
