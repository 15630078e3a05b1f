#include "modules/kit/delay_line.h"
#include "testbench/kit/on_kernel.h"
#include "testbench/kit/verbs/block_diagram.h"
#include "testbench/kit/verbs/tracer.h"
#include "tests/support/testing.h"

namespace frogsim::kit {
namespace {

using test::ElementsAre;
using test::HasSubstr;

struct Fixture : sc_core::sc_module {
  Output<int> level;
  Output<std::vector<double>> row{"row", {1ns}, {0, 0}};
  sc_core::sc_vector<DelayLine<int>> lines{"line"};

  Fixture(const sc_core::sc_module_name& name, Lag lag) : sc_module(name), level{"level", lag} {
    lines.init(6, [](const char* own, std::size_t) { return new DelayLine<int>{own, 1ns}; });
    // NOLINTNEXTLINE(modernize-loop-convert): sc_vector's iterators are ambiguous in C++20.
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].in(level);
  }
};

/// In nanoseconds, when the edges of one pulse come out of a 10 ns delay.
std::vector<std::int64_t> edges_of(Time pulse, DelayModel model) {
  OnKernel<Fixture> top{"top", Lag{10ns, model}};
  std::vector<std::int64_t> edges;
  top->level.watch([&] { edges.push_back(now() / 1ns); });
  top->level.write(1);
  advance(pulse);
  top->level.write(0);
  advance(100ns);
  return edges;
}

TEST(KitOutput, InertialDelaySwallowsOnlyAPulseNarrowerThanItself) {
  test::isolated([] {
    EXPECT_THAT(edges_of(9ns, DelayModel::kInertial), ElementsAre());
    EXPECT_THAT(edges_of(10ns, DelayModel::kInertial), ElementsAre(10, 20));
    EXPECT_THAT(edges_of(11ns, DelayModel::kInertial), ElementsAre(10, 21));
  });
}

TEST(KitOutput, TransportDelayPassesEveryPulse) {
  test::isolated([] { EXPECT_THAT(edges_of(1ns, DelayModel::kTransport), ElementsAre(10, 11)); });
}

TEST(KitKernel, AdvancesUntilAConditionHoldsOrNothingMoreCanHappen) {
  test::isolated([] {
    OnKernel<Fixture> top{"top", Lag{10ns}};
    top->level.write(7);
    EXPECT_TRUE(advance_until([&] { return top->lines[0].out.read() == 7; }, 50ns));
    EXPECT_EQ(now(), 11ns + kPicosecond);
    EXPECT_FALSE(advance_until([] { return false; }, 50ns));
    EXPECT_THROW(KernelLock{}, std::logic_error);
  });
}

TEST(KitTracer, TellsOnlyOfTheElementsOfAVectorThatChanged) {
  test::isolated([] {
    OnKernel<Fixture> top{"top", Lag{}};
    Tracer tracer{*top};
    std::vector<std::string> heard;
    for (std::size_t i = 0; i < tracer.traces().size(); ++i)
      tracer.listen(i, [&, i](Time, const Sample&) { heard.push_back(tracer.traces()[i].name); });
    top->row.write({0, 0.5});
    advance(5ns);
    EXPECT_THAT(heard, ElementsAre("top.row_1"));
  });
}

TEST(KitDiagram, DrawsARowOfModulesAsOne) {
  test::isolated([] {
    OnKernel<Fixture> top{"top", Lag{}};
    EXPECT_THAT(block_diagram(*top), HasSubstr(R"("top.level" -> "top.line x6")"));
  });
}

}  // namespace
}  // namespace frogsim::kit
