#include "src/run/simulation.h"

#include <algorithm>
#include <systemc>
#include <utility>

#include "src/run/systemc_engine.h"

namespace frogsim {

std::unique_ptr<Engine> make_engine(const Design& design, EngineKind kind, const Delays& delays) {
  if (kind == EngineKind::kSystemC)
    return std::make_unique<SystemCEngine>([&] { return design.scenario().build(); },
                                           design.netlist(), delays);
  if (design.netlist().has_foreign_parts())
    throw UserError("{} has modules that only SystemC can run; use that engine", design.name());
  return std::make_unique<FastEngine>(design.netlist(), delays);
}

Simulation::Simulation(Design design, EngineKind engine)
    : design_(std::move(design)),
      delays_(DelayTable::from(netlist(), settings_)),
      engine_(make_engine(design_, engine, delays_.actual)) {
  set_up_testbench();
}

Simulation::Simulation(Design design, const Delays& delays, std::unique_ptr<Engine> engine)
    : design_(std::move(design)),
      delays_(DelayTable::from(netlist(), settings_, &delays)),
      engine_(std::move(engine)) {
  set_up_testbench();
}

void Simulation::set_up_testbench() {
  testbench_ =
      design_.scenario().testbench({netlist(), delays_, *engine_, outcome_.findings}, settings_);
  settings_.reject_unread(design_.name());
  outcome_.circuit = design_.name();
  outcome_.step_noun = testbench_->step_noun();
  outcome_.elements = netlist().size() - static_cast<std::size_t>(std::ranges::count_if(
                                             netlist().nets(), &Net::is_input));
}

std::optional<Finding> Simulation::run_to_first_failure() {
  while (outcome_.findings.ok() && step()) {
  }
  if (outcome_.findings.ok()) return std::nullopt;
  return std::ranges::min(outcome_.findings.failures(), {}, &Finding::time);
}

std::optional<Row> Simulation::step() {
  if (is_stuck_ || outcome_.steps == testbench_->step_count()) return std::nullopt;
  std::optional<Row> row;
  try {
    row = testbench_->step();
    ++outcome_.steps;
    outcome_.simulated = engine_->now();
  } catch (const Oscillation& oscillation) {
    is_stuck_ = true;
    outcome_.simulated = oscillation.time;
    outcome_.findings.fail({"oscillation", oscillation.time,
                            netlist()[oscillation.nets.front()].name, oscillation.what(),
                            "break the loop, or gate it so that it comes to rest",
                            fmt::format("{} {}", outcome_.step_noun, outcome_.steps + 1), 1, false,
                            oscillation.nets.front()});
  }
  outcome_.changes = engine_->change_count();
  return row;
}

}  // namespace frogsim
