// Experiments on a circuit that holds a user's own SystemC, which the fast engine cannot run.

#include "modules/logic/elements.h"
#include "src/experiments/margins.h"
#include "src/experiments/yield.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

/// Y = 1 - X / 2, with the halving done by a plain process.
class Mixed : public sc_core::sc_module {
 public:
  In x{"X"};
  Out y{"Y"};

  SC_HAS_PROCESS(Mixed);
  explicit Mixed(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    buffer.connect(x);
    invert.connect(half);
    y.connect(invert);
    SC_METHOD(halve);
    sensitive << buffer;
  }

 private:
  void halve() { half = Value::from_steps(buffer.read().steps() / 2); }

  Minimum buffer{"buffer", 1};
  sc_core::sc_signal<Value> half{"half"};
  Complement invert{"invert"};
};

const Job kMixed{.circuit = "mixed",
                 .input = TextFile{"script", "x\n1\n0.5"},
                 .build = [] { return std::make_unique<Mixed>("mixed"); },
                 .reference =
                     [](std::span<const Value> in) {
                       return std::vector{kOne - Value::from_steps(in[0].steps() / 2)};
                     }};

TEST(OwnModule, ExperimentsRunOnSystemCWhateverTheNumberOfWorkers) {
  isolated([] {
    const Design design = with_settings(Design{kMixed}, {"cycle.off=10ns"});
    EXPECT_EQ(fastest_engine_for(design), EngineKind::kSystemC);
    Monitor monitor;
    const Answer margins =
        safe_ranges(design, std::vector<std::string>{"cycle.on=1ns:5ns"}, 20, {monitor});
    EXPECT_EQ(margins.tables.at(0).rows.at(0).at(1), Cell{Time{2ns}});

    // Two delays of 1 ns, each up to 20% out, add up to more than 2 ns half the time.
    const Design tight = with_settings(design, {"cycle.on=2ns", "delay.spread=20%"});
    const Row row = yield(tight, Grid{{}}, 200, {monitor}).tables.at(0).rows.at(0);
    EXPECT_NEAR(std::get<double>(row.at(2)), 50, 12);
    limit_threads(1);
    EXPECT_EQ(yield(tight, Grid{{}}, 200, {monitor}).tables.at(0).rows.at(0), row);
  });
}

}  // namespace
}  // namespace frogsim::test
