#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/formats/result_writer.h"
#include "src/run/systemc_engine.h"
#include "testbench/common/testbench.h"

namespace frogsim {

/// The circuits that a Job can name.
std::vector<std::string> circuit_names();

/// What to simulate.
struct Job {
  std::string circuit;
  std::optional<TextFile> input{};  ///< None runs the built-in example.
  Settings settings{};
};

/// One checked run, and the way into frogsim from C++. A process can have only one.
///
///     Simulation simulation{Job{"frog"}};
///     while (const auto row = simulation.step()) use(*row);
///     return simulation.outcome().findings.ok() ? 0 : 1;
class Simulation {
 public:
  /// Builds the circuit. Any bad input is a UserError here, before time zero.
  explicit Simulation(Job job);
  /// For a circuit of your own. `name` is what results call it.
  Simulation(std::string name, std::unique_ptr<Scenario> scenario, Settings settings);

  const Netlist& netlist() const { return engine_.netlist(); }
  const Delays& delays() const { return delays_.actual; }
  Engine& engine() { return engine_; }
  Testbench& testbench() { return *testbench_; }

  /// Runs the next cycle or trial. Gives nothing once the run is over, or if it cannot go on.
  std::optional<Row> step();
  /// How the run stands.
  const Outcome& outcome() const { return outcome_; }

 private:
  Simulation(Job& job, std::unique_ptr<Scenario> scenario);

  std::unique_ptr<Scenario> scenario_;
  SystemCEngine engine_;
  DelayTable delays_;
  Outcome outcome_;
  std::unique_ptr<Testbench> testbench_;
  bool is_stuck_ = false;
};

}  // namespace frogsim
