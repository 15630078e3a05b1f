// A circuit of your own: wired from frogsim's elements, checked, traced and swept.

#include <iostream>

#include "modules/logic/elements.h"
#include "src/experiments/sweep.h"
#include "src/run/waveform.h"

using namespace frogsim;

/// Y is A while PICK is high, and B while it is low.
class Selector : public sc_core::sc_module {
 public:
  In a{"A"}, b{"B"}, pick{"PICK"};
  Out y{"Y"};

  explicit Selector(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    low.connect(pick);
    pass_a.connect(a, pick);
    pass_b.connect(b, low);
    either.connect(pass_a, pass_b);
    y.connect(either);
  }

 private:
  Complement low{"low"};
  Selective pass_a{"pass_a"}, pass_b{"pass_b"};
  Maximum either{"either"};
};

int sc_main(int /*argc*/, char** /*argv*/) {
  const Design design{Job{
      .circuit = "selector",
      .input = TextFile{"script", "a,b,pick\n0.3,0.8,0\n0.3,0.8,1\n0.9,0.2,1\n"},
      .build = [] { return std::make_unique<Selector>("selector"); },
      .reference =
          [](std::span<const Value> in) { return std::vector{in[2] >= kHalf ? in[0] : in[1]}; },
  }};

  {  // The SystemC kernel is this run's until the block ends.
    Simulation simulation{design};
    Waveform waveform{simulation, {.vcd = "selector.vcd", .patterns = {"selector.*"}}};
    while (const auto row = simulation.step())
      std::cout << "Y = " << cell_text(row->back()) << '\n';
    waveform.finish();
    waveform.commit();
    std::cout << describe(simulation.outcome()) << '\n' << std::flush;
  }

  // The slower the complement, the longer B shows through, and the longer a cycle has to be.
  const std::vector<std::string> axes{"cycle.on=1ns:8ns:1ns", "delay.C=1ns:4ns:1ns"};
  Monitor monitor;
  OutputFile out;
  print_text(out, sweep(design, Grid{axes}, {monitor}));
  out.commit();
  return 0;
}
