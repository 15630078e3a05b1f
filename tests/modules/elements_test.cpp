#include "modules/logic/elements.h"

#include "modules/core/bank.h"
#include "src/run/systemc_engine.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// One element with its inputs brought out.
class Socket : public sc_core::sc_module {
 public:
  Socket(const sc_core::sc_module_name& module_name, Rule rule, std::size_t inputs)
      : sc_module(module_name), x{"X", inputs}, element{"element", rule, inputs} {
    element.connect(x.taps());
  }

  Bank<In> x;
  Element element;
};

class Bench : public ChangeSink {
 public:
  static constexpr Time kDelay = 2ns;

  Bench(Rule rule, std::size_t inputs, DelayModel model = DelayModel::kInertial)
      : build_([=] { return std::make_unique<Socket>("socket", rule, inputs); }),
        netlist_(elaborate(build_)),
        owned_engine_(systemc_engine(build_, netlist_, Delays(netlist_->size(), {kDelay, model}))),
        output_(netlist_->at("socket.element")) {
    engine_.add_sink(*this);
  }

  /// Holds the inputs for `time`, and gives the output then.
  Value apply(const std::vector<Value>& inputs, Time time = 5 * kDelay) {
    for (std::size_t i = 0; i < inputs.size(); ++i)
      engine_.drive(netlist_->ports().inputs[i].net, inputs[i]);
    engine_.advance_to(engine_.now() + time);
    return engine_.value(output_);
  }

  Time now() const { return engine_.now(); }
  /// When the output has changed since this was last called.
  std::vector<Time::rep> take_changes() { return std::exchange(changes_, {}); }

  void consume(std::span<const Change> changes) override {
    for (const Change& change : changes) {
      if (change.net == output_) changes_.push_back(change.time.count());
    }
  }

 private:
  Builder build_;
  std::shared_ptr<const Netlist> netlist_;
  std::unique_ptr<Engine> owned_engine_;
  Engine& engine_ = *owned_engine_;
  NetId output_;
  std::vector<Time::rep> changes_;
};

struct Case {
  std::vector<Value> inputs;
  Value output;
};

/// Applies the cases in order, to one element.
void expect_outputs(Rule rule, const std::vector<Case>& cases) {
  isolated([&] {
    Bench bench{rule, cases.front().inputs.size()};
    for (const Case& each : cases) {
      EXPECT_EQ(bench.apply(each.inputs), each.output) << "in case " << &each - cases.data();
    }
  });
}

TEST(Complement, GivesOneLessItsInputFromTimeZero) {
  expect_outputs({Kind::kComplement},
                 {{{0_v}, 1_v}, {{kStep}, 0.9999999_v}, {{0.3_v}, 0.7_v}, {{1_v}, 0_v}});
  isolated([] { EXPECT_EQ(Bench({Kind::kComplement}, 1).apply({0_v}, 0ns), kOne); });
}

TEST(Minimum, GivesTheLeastOnAnyPin) {
  expect_outputs({Kind::kMinimum}, {{{0.2_v, 0.5_v, 0.9_v}, 0.2_v},
                                    {{0.5_v, 0.5_v - kStep, 1_v}, 0.5_v - kStep},
                                    {{1_v, 1_v, 0_v}, 0_v}});
}

TEST(Maximum, GivesTheGreatestOnAnyPin) {
  expect_outputs({Kind::kMaximum}, {{{0.9_v, 0.5_v, 0_v}, 0.9_v},
                                    {{0.5_v, 0.5_v + kStep, 0_v}, 0.5_v + kStep},
                                    {{0_v, 0_v, kStep}, kStep}});
}

TEST(Product, Truncates) {
  expect_outputs({Kind::kProduct}, {{{0.8_v, 0.9_v}, 0.72_v},
                                    {{1_v, 1_v}, 1_v},
                                    {{kStep, 1_v}, kStep},
                                    {{kStep, 1_v - kStep}, 0_v}});
}

TEST(Equivalence, PassesItsFirstInputStrictlyWithinTheBand) {
  expect_outputs({Kind::kEquivalence}, {{{0.8_v, 0.85_v - kStep}, 0.8_v},
                                        {{0.8_v, 0.85_v}, 0_v},
                                        {{0.8_v, 0.85_v + kStep}, 0_v},
                                        {{0.8_v, 0.75_v + kStep}, 0.8_v},
                                        {{0.8_v, 0.75_v}, 0_v},
                                        {{0.04_v, 0_v}, 0.04_v}});
}

TEST(Selective, OpensAtExactlyOneHalf) {
  expect_outputs(
      {Kind::kSelective},
      {{{0.3_v, 0.5_v - kStep}, 0_v}, {{0.3_v, 0.5_v}, 0.3_v}, {{0.2_v, 0.5_v + kStep}, 0.2_v}});
}

TEST(SenseIndicator, SensesOneStep) {
  expect_outputs({Kind::kSenseIndicator},
                 {{{0_v}, 0_v}, {{kStep}, 1_v}, {{1_v}, 1_v}, {{0_v}, 0_v}});
}

TEST(Comparator, IsStrict) {
  expect_outputs(
      {Kind::kComparator},
      {{{0.5_v, 0.5_v}, 0_v}, {{0.5_v + kStep, 0.5_v}, 1_v}, {{0.5_v - kStep, 0.5_v}, 0_v}});
}

TEST(Mem, KeepsItsFirstNonzeroInput) {
  expect_outputs(
      {Kind::kMemory},
      {{{0_v}, 0_v}, {{kStep}, kStep}, {{0.9_v}, kStep}, {{0_v}, kStep}, {{1_v}, kStep}});
}

TEST(Transmittance, StepsOnRisesUpToNAndKeepsItsLatestInput) {
  expect_outputs({.kind = Kind::kTransmittance, .full_steps = 3}, {{{0.5_v}, 0.1666666_v},
                                                                   {{0.6_v}, 0.2_v},
                                                                   {{0_v}, 0.2_v},
                                                                   {{0.9_v}, 0.6_v},
                                                                   {{0_v}, 0.6_v},
                                                                   {{0.3_v}, 0.3_v},
                                                                   {{0_v}, 0.3_v},
                                                                   {{0.8_v}, 0.8_v}});
}

TEST(Decay, FadesWhenUnusedAndRecoversWhenUsed) {
  // Inputs are D, WRITTEN and READ. The number moves as READ falls.
  expect_outputs({.kind = Kind::kDecay, .decay_step = 0.1_v},
                 {{{0_v, 0_v, 1_v}, 0_v},
                  {{0_v, 0_v, 0_v}, 0_v},  // Not written, so it does not age.
                  {{0.5_v, 1_v, 0_v}, 0.5_v},
                  {{0_v, 1_v, 1_v}, 0_v},
                  {{0_v, 1_v, 0_v}, 0_v},  // A miss.
                  {{0.5_v, 1_v, 0_v}, 0.4_v},
                  {{0.1_v + kStep, 1_v, 0_v}, kStep},
                  {{0.05_v, 1_v, 0_v}, 0_v},
                  {{0.5_v, 1_v, 1_v}, 0.4_v},
                  {{0.5_v, 1_v, 0_v}, 0.5_v},  // An answer,
                  {{0.5_v, 1_v, 1_v}, 0.5_v},
                  {{0.5_v, 1_v, 0_v}, 0.6_v},  // and another.
                  {{0.95_v, 1_v, 0_v}, 1_v},
                  {{0_v, 1_v, 0_v}, 0_v}});
}

constexpr std::array kWidths{Bench::kDelay - kPicosecond, Bench::kDelay,
                             Bench::kDelay + kPicosecond};

class PulseThrough : public testing::TestWithParam<std::pair<Kind, std::vector<Value>>> {
 protected:
  static void expect_pulses(DelayModel model) {
    isolated([&] {
      const auto& [kind, pulse] = GetParam();
      const std::vector<Value> idle(pulse.size());
      Bench bench{{kind}, pulse.size(), model};
      for (const Time width : kWidths) {
        const Time start = bench.now();
        bench.apply(pulse, width);
        bench.apply(idle);
        if (model == DelayModel::kInertial && width < Bench::kDelay) {
          EXPECT_THAT(bench.take_changes(), IsEmpty());
        } else {
          EXPECT_THAT(bench.take_changes(), ElementsAre((start + Bench::kDelay).count(),
                                                        (start + width + Bench::kDelay).count()));
        }
      }
    });
  }
};

TEST_P(PulseThrough, InertialDelaySwallowsOnlyANarrowerOne) {
  expect_pulses(DelayModel::kInertial);
}
TEST_P(PulseThrough, TransportDelayPassesAll) { expect_pulses(DelayModel::kTransport); }

INSTANTIATE_TEST_SUITE_P(Elements, PulseThrough,
                         testing::ValuesIn(std::vector<PulseThrough::ParamType>{
                             {Kind::kComplement, {kOne}},
                             {Kind::kMinimum, {kOne, kHalf}},
                             {Kind::kMaximum, {kZero, kHalf}},
                             {Kind::kProduct, {kOne, kHalf}},
                             {Kind::kEquivalence, {kHalf, kHalf}},
                             {Kind::kSelective, {kOne, kHalf}},
                             {Kind::kSenseIndicator, {kHalf}},
                             {Kind::kComparator, {kOne, kHalf}},
                             {Kind::kDecay, {kHalf, kOne, kZero}},
                             {Kind::kNand, {kOne, kHalf}},
                             {Kind::kXor, {kOne, kZero}},
                             {Kind::kMultiplexer, {kOne, kHalf, kZero}},
                             {Kind::kDelay, {kHalf}}}),
                         [](const auto& each) { return std::string{key_of(each.param.first)}; });

TEST(Mem, LatchesAPulseOfAnyWidth) {
  for (const Time width : {kPicosecond, kWidths[0], kWidths[1], kWidths[2]}) {
    isolated([&] {
      Bench bench{{Kind::kMemory}, 1};
      bench.apply({0.7_v}, width);
      EXPECT_EQ(bench.apply({0_v}), 0.7_v);
      EXPECT_THAT(bench.take_changes(), ElementsAre(Bench::kDelay.count()));
    });
  }
}

TEST(Transmittance, StepsOnAPulseOfAnyWidth) {
  isolated([] {
    Bench bench{{.kind = Kind::kTransmittance, .full_steps = 8}, 1};
    Value expected;
    for (const Time width : {kPicosecond, kWidths[0], kWidths[1], kWidths[2]}) {
      const Time start = bench.now();
      bench.apply({0.8_v}, width);
      expected = expected + 0.1_v;
      EXPECT_EQ(bench.apply({0_v}), expected);
      EXPECT_THAT(bench.take_changes(), ElementsAre((start + Bench::kDelay).count()));
    }
  });
}

TEST(InertialDelay, ANewResultReplacesThePendingOneAndAnEqualOneDoesNot) {
  isolated([] {
    Bench bench{{Kind::kMaximum}, 2};
    bench.apply({0.3_v, 0_v}, 1ns);
    bench.apply({0.6_v, 0_v}, 1ns);
    // The inputs swap within one instant, so the result never dips.
    EXPECT_EQ(bench.apply({0_v, 0.6_v}), 0.6_v);
    EXPECT_THAT(bench.take_changes(), ElementsAre(3000));
  });
}

}  // namespace
}  // namespace frogsim::test
