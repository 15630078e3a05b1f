#include "src/run/simulation.h"

#include <algorithm>
#include <systemc>
#include <utility>

#include "src/formats/text.h"
#include "testbench/frog/circuits.h"

namespace frogsim {
namespace {

std::span<const Circuit> all_circuits() { return frog::circuits(); }

std::unique_ptr<Scenario> load(Job& job) {
  const std::span<const Circuit> circuits = all_circuits();
  const auto circuit = std::ranges::find(circuits, lower_case(job.circuit), &Circuit::name);
  if (circuit == circuits.end()) {
    throw UserError("unknown circuit {}; use one of {}", in_quotes(job.circuit),
                    fmt::join(circuit_names(), ", "));
  }
  job.circuit = circuit->name;
  return circuit->load(job.input, job.settings);
}

std::unique_ptr<sc_core::sc_module> build(const Scenario& scenario) {
  require_fresh_kernel();
  return scenario.build();
}

}  // namespace

std::vector<std::string> circuit_names() {
  std::vector<std::string> names;
  for (const Circuit& circuit : all_circuits()) names.emplace_back(circuit.name);
  return names;
}

Simulation::Simulation(Job job) : Simulation(job, load(job)) {}

Simulation::Simulation(Job& job, std::unique_ptr<Scenario> scenario)
    : Simulation(std::move(job.circuit), std::move(scenario), std::move(job.settings)) {}

Simulation::Simulation(std::string name, std::unique_ptr<Scenario> scenario, Settings settings)
    : scenario_(std::move(scenario)),
      engine_(build(*scenario_)),
      delays_(DelayTable::from(netlist(), settings)) {
  engine_.set_delays(delays_.actual);
  testbench_ = scenario_->testbench({netlist(), delays_, engine_, outcome_.findings}, settings);
  settings.reject_unread(name);
  outcome_.circuit = std::move(name);
  outcome_.step_noun = testbench_->step_noun();
  outcome_.elements = netlist().size() - static_cast<std::size_t>(std::ranges::count_if(
                                             netlist().nets(), &Net::is_input));
}

std::optional<Row> Simulation::step() {
  if (is_stuck_ || outcome_.steps == testbench_->step_count()) return std::nullopt;
  std::optional<Row> row;
  try {
    row = testbench_->step();
    ++outcome_.steps;
    outcome_.simulated = engine_.now();
  } catch (const Oscillation& oscillation) {
    is_stuck_ = true;
    outcome_.simulated = oscillation.time;
    outcome_.findings.fail({"oscillation", oscillation.time,
                            netlist()[oscillation.nets.front()].name, oscillation.what(),
                            "give an element of the loop a delay, or break the loop",
                            fmt::format("{} {}", outcome_.step_noun, outcome_.steps + 1)});
  }
  outcome_.changes = engine_.change_count();
  return row;
}

}  // namespace frogsim
