// A circuit that a user wires in C++, under the ready-made testbench.

#include "modules/logic/elements.h"
#include "src/experiments/faults.h"
#include "src/experiments/sweep.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Y is the first value that X ever had, or with no memory the complement of X.
template <typename Gate>
struct OneGate : sc_core::sc_module {
  In x{"X"};
  Out y{"Y"};
  Gate gate{"gate"};

  explicit OneGate(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    gate.connect(x);
    y.connect(gate);
  }
};

template <typename Gate>
Job job_for(const Reference& reference) {
  return {.circuit = "own",
          .input = TextFile{"script", "x\n0.3\n0.6\n"},
          .build = [] { return std::make_unique<OneGate<Gate>>("own"); },
          .reference = reference};
}

TEST(OwnCircuit, HasAColumnForEachPortAndIsHeldToItsOwnFunction) {
  isolated([] {
    Simulation simulation{job_for<Complement>({})};
    EXPECT_EQ(simulation.testbench().columns().back().name, "Y");
    EXPECT_EQ(simulation.step(), (Row{count_cell(1), 0.3_v, 0.7_v}));
    EXPECT_FALSE(simulation.run_to_first_failure());
    EXPECT_EQ(
        result_of(with_settings(simulation.design(), {"cycle.on=0.5ns"}), EngineKind::kFast).kind,
        "not-settled");
  });
}

struct BooleanGates : sc_core::sc_module {
  In a{"A"}, b{"B"};
  Out chosen{"CHOSEN"}, held{"HELD"};
  Nand nand{"nand", 2};
  Nor nor{"nor", 2};
  Xor differs{"xor", 2};
  Xnor agrees{"xnor", 2};
  Multiplexer mux{"mux"};
  FlipFlop flip_flop{"dff"};

  explicit BooleanGates(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    nand.connect(a, b);
    nor.connect(a, b);
    differs.connect(a, b);
    agrees.connect(a, b);
    mux.connect(differs, nand, nor);
    flip_flop.connect(agrees, a);
    chosen.connect(mux);
    held.connect(flip_flop);
  }
};

TEST(OwnCircuit, MayUseTheGatesOfNetlistFiles) {
  isolated([] {
    Simulation simulation{Job{.circuit = "own",
                              .input = TextFile{"script", "a,b\n0,1\n1,1\n"},
                              .build = [] { return std::make_unique<BooleanGates>("own"); }}};
    EXPECT_EQ(simulation.step(), (Row{count_cell(1), kZero, kOne, kOne, kZero}));
    EXPECT_EQ(simulation.step(), (Row{count_cell(2), kOne, kOne, kZero, kOne}));
  });
}

TEST(OwnCircuit, EachRunTakesAFreshCopyOfTheReference) {
  isolated([] {
    const Design design{job_for<Mem>([first = kZero](std::span<const Value> in) mutable {
      return std::vector{first = first.is_zero() ? in[0] : first};
    })};
    EXPECT_TRUE(result_of(design, EngineKind::kSystemC).passes());
    EXPECT_TRUE(
        result_of(design.with_input({"other", "x\n0.9\n0.1\n"}), EngineKind::kSystemC).passes());
    Monitor monitor;
    EXPECT_THAT(fault_coverage(design, {monitor}).conclusion, HasSubstr("4 of 4"));
  });
}

TEST(OwnCircuit, FailsAgainstAReferenceThatDisagrees) {
  isolated([] {
    const auto echo = [](std::span<const Value> in) { return std::vector{in[0]}; };
    EXPECT_EQ(result_of(Design{job_for<Mem>(echo)}, EngineKind::kSystemC).kind, "wrong-output");
    const auto mute = [](std::span<const Value> /*in*/) { return std::vector<Value>{}; };
    EXPECT_THAT([&] { Simulation{job_for<Mem>(mute)}.step(); },
                testing::ThrowsMessage<UserError>(HasSubstr("0 values for 1 output")));
  });
}

/// Y is the complement of X, after a process of the user's has held that back for 5 ns.
struct Slow : sc_core::sc_module {
  In x{"X"};
  Out y{"Y"};
  sc_core::sc_signal<Value> late{"late"};
  Complement gate{"gate"};

  SC_HAS_PROCESS(Slow);
  explicit Slow(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    gate.connect(late);
    y.connect(gate);
    SC_METHOD(follow);
    sensitive << x;
  }

  void follow() {
    if (x.event()) return next_trigger(5, sc_core::SC_NS);
    late = x.read();
  }
};

TEST(OwnCircuit, IsNotSettledWhileItsOwnProcessWaits) {
  isolated([] {
    Job job = job_for<Complement>({});
    job.build = [] { return std::make_unique<Slow>("own"); };
    const Design design = with_settings(Design{job}, {"cycle.off=10ns"});
    EXPECT_EQ(result_of(with_settings(design, {"cycle.on=3ns"}), EngineKind::kSystemC).kind,
              "not-settled");
    EXPECT_TRUE(result_of(with_settings(design, {"cycle.on=7ns"}), EngineKind::kSystemC).passes());
  });
}

TEST(OwnCircuit, MistakesThrow) {
  isolated([] {
    Job job = job_for<Complement>([](std::span<const Value> in) { return std::vector{in[0]}; });
    job.build = [] { return nullptr; };
    EXPECT_THROW(Design{job}, std::invalid_argument);
    job = {.circuit = "mis", .reference = job.reference};
    EXPECT_THROW(Design{job}, UserError);
  });
  isolated([] {
    struct Pair : sc_core::sc_module {
      Bank<In> x{"X", 2};
      explicit Pair(const sc_core::sc_module_name& module_name) : sc_module(module_name) {}
    } pair{"pair"};
    EXPECT_THAT([&] { pair.x.connect(std::vector<Tap>{}); },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr("pair.X1")));
  });
}

TEST(OwnCircuit, WithNoScriptItTakesRandomVectorsWhoseSeedCanBeSwept) {
  isolated([] {
    Job job = job_for<Complement>({});
    job.input.reset();
    Monitor monitor;
    const std::vector<std::string> axes{"vectors.seed=1:3:1"};
    EXPECT_THAT(sweep(Design{job}, Grid{axes}, {monitor}).conclusion,
                HasSubstr("3 of 3 points pass"));
  });
}

}  // namespace
}  // namespace frogsim::test
