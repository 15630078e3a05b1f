// The hardware as a SystemC user meets it: plain ports, signals and sc_start, and none of our
// testbench.

#include "modules/core/oscillation.h"
#include "modules/frog/chain.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

using sc_core::SC_NS;
using sc_core::sc_start;

class Driver : public sc_core::sc_module {
 public:
  sc_core::sc_out<Value> a, b, nbhood;
  sc_core::sc_in<Value> answer;
  std::vector<std::pair<double, Value>> heard;

  SC_HAS_PROCESS(Driver);
  explicit Driver(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    SC_THREAD(drive);
    SC_METHOD(listen);
    sensitive << answer;
    dont_initialize();
  }

 private:
  void hold(Value visual, Value taste) {
    a = visual;
    b = taste;
    nbhood = Value::of(!taste.is_zero());
    wait(200, SC_NS);
  }
  void drive() {
    hold(0.8_v, 0.9_v);
    hold(0_v, 0_v);
    hold(0.8_v, 0_v);
    hold(0_v, 0_v);
  }
  void listen() {
    EXPECT_TRUE(answer.event());
    heard.emplace_back(sc_core::sc_time_stamp() / sc_core::sc_time{1, SC_NS}, answer.read());
  }
};

TEST(UserModule, DrivesAndReadsAChainThroughPlainPorts) {
  isolated([] {
    frog::Chain chain{"chain", {.visuals = 1}};
    Driver driver{"driver"};
    sc_core::sc_signal<Value> a;
    sc_core::sc_signal<Value> b;
    sc_core::sc_signal<Value> nbhood;
    driver.a(a);
    driver.b(b);
    driver.nbhood(nbhood);
    chain.a[0](a);
    chain.b(b);
    chain.nbhood(nbhood);
    driver.answer(chain.out);
    sc_start();
    EXPECT_THAT(driver.heard, ElementsAre(std::pair{407.0, 0.09_v}, std::pair{607.0, 0_v}));
  });
}

TEST(UserModule, ItsChangesAreSeenTogetherWithOurs) {
  isolated([] {
    sc_core::sc_signal<Value> x{"x"};
    Delay late{"late", "late", 5ns};
    Maximum either{"either"};
    either.set_delay({8ns});
    late.connect(x);
    either.connect(x, late);

    // Two pulses, each rising just as the other input falls, make one pulse 20 ns wide.
    sc_core::sc_spawn([&] {
      for (const Value value : {kOne, kZero, kOne, kZero}) {
        x = value;
        sc_core::wait(5, SC_NS);
      }
    });
    sc_start(9, SC_NS);
    EXPECT_EQ(either.read(), kOne);
    sc_start(18, SC_NS);
    EXPECT_EQ(either.read(), kOne);
    sc_start(2, SC_NS);
    EXPECT_EQ(either.read(), kZero);
  });
}

TEST(UserModule, AZeroDelayOscillationStopsAndNamesItsNets) {
  isolated([] {
    sc_core::sc_signal<Value> enable{"enable"};
    Minimum gate{"gate"};
    Complement invert{"invert"};
    Complement bystander{"bystander"};
    gate.connect(enable, invert);
    invert.connect(gate);
    bystander.connect(enable);
    for (Element* element : std::array<Element*, 3>{&gate, &invert, &bystander})
      element->set_delay({0ns});
    sc_start(3, SC_NS);
    enable = kOne;
    try {
      sc_start(1, SC_NS);
      ADD_FAILURE() << "the loop went unnoticed";
    } catch (const Oscillation& oscillation) {
      EXPECT_STREQ(oscillation.what(), "a loop without delay oscillates: gate, invert");
      EXPECT_EQ(oscillation.time, 3ns);
    }
  });
}

TEST(UserModule, ALongRowWithoutDelayIsNoOscillation) {
  isolated([] {
    sc_core::sc_signal<Value> x{"x"};
    Bank<Complement> row{"c", 3001};
    Tap previous = x;
    for (Complement& element : row) {
      element.connect(previous);
      element.set_delay({0ns});
      previous = element;
    }
    x = 0.3_v;
    sc_start(1, SC_NS);
    EXPECT_EQ(row[3000].read(), 0.7_v);
  });
}

TEST(UserModule, AMemDoesNotLatchTheCircuitPoweringUp) {
  isolated([] {
    sc_core::sc_signal<Value> x{"x"};
    Mem mem{"mem"};
    Complement second{"second"};
    Complement first{"first"};
    mem.connect(second);
    second.connect(first);
    first.connect(x);
    sc_start(10, SC_NS);
    EXPECT_EQ(mem.read(), kZero);
  });
}

}  // namespace
}  // namespace frogsim::test
