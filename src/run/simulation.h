#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "src/netlist/forces.h"
#include "src/results/result_writer.h"
#include "src/run/design.h"
#include "src/run/fast_engine.h"
#include "src/run/net_checks.h"
#include "src/run/run.h"

namespace frogsim {

enum class EngineKind : std::uint8_t {
  kSystemC,   ///< The authority. One at a time, on the thread that elaborates.
  kLockstep,  ///< SystemC, with every instant taken through its kernel even if nothing looks.
  kFast,      ///< The same waveforms from the extracted netlist. Any number, on any threads.
};

/// The fast engine, unless part of the design is a user's own SystemC that only the kernel can run.
inline EngineKind fastest_engine_for(const Design& design) {
  return design.netlist().has_foreign_parts() ? EngineKind::kSystemC : EngineKind::kFast;
}

std::unique_ptr<Engine> make_engine(const Design& design, EngineKind kind, const Delays& delays);

/// One checked run, and the way into frogsim from C++.
///
///     Simulation simulation{Job{"frog"}};
///     while (const auto row = simulation.step()) use(*row);
///     return simulation.outcome().findings.ok() ? 0 : 1;
class Simulation final : public Run {
 public:
  /// Any bad input is a UserError here, before time zero.
  explicit Simulation(Design design, EngineKind engine = EngineKind::kSystemC);
  /// On an engine that was made with `delays`. They take the place of those that the spread gives.
  Simulation(Design design, const Delays& delays, std::unique_ptr<Engine> engine);
  explicit Simulation(Job job) : Simulation(Design{std::move(job)}) {}

  const Design& design() const { return design_; }
  const Netlist& netlist() const { return design_.netlist(); }
  const Delays& delays() const { return delays_.actual; }
  const DelayTable& delay_table() const { return delays_; }
  /// The design's, with those that this run read marked so.
  const Settings& settings() const { return settings_; }
  const Forces& forces() const { return forces_; }
  const NetChecks& net_checks() const { return net_checks_; }
  Engine& engine() { return forcing_engine_ ? *forcing_engine_ : *engine_; }
  Testbench& testbench() { return *testbench_; }

  /// Runs the next cycle or trial. Gives nothing once the run is over, or if it cannot go on.
  /// The row has the testbench's columns; advance() adds its start.
  std::optional<Row> step();
  /// Runs on to the end of the first step that fails, or of `last_step`, and gives the earliest
  /// finding.
  std::optional<Finding> run_to_first_failure(
      std::size_t last_step = std::numeric_limits<std::size_t>::max());
  std::vector<Column> columns() const override { return with_start(testbench_->columns()); }
  std::size_t step_count() const override { return testbench_->step_count(); }
  Time latest_end() const override { return testbench_->latest_end(); }
  bool advance(const RowSink& emit) override;
  const Outcome& outcome() const override { return outcome_; }
  std::vector<Table> summary() const override { return testbench_->summary(); }
  Table dump() const override { return testbench_->dump(); }
  const Netlist* nets() const override { return &netlist(); }
  Time delay_of(NetId element) const override { return delays()[element].time; }
  ElementState state_of(NetId element) const override { return engine_->state(element); }
  std::vector<Track> tracks() const override;
  void trace_to(TraceSink& sink) override;
  std::vector<TraceGroup> view(std::optional<NetId> focus) const override;

 private:
  void set_up_testbench();
  void note_unused_cycle_settings();
  const Force* force_from(Time time) const;
  void conclude();
  std::string limitation() const;
  std::string current_step() const;
  Time next_start() const {
    return outcome_.steps == 0 ? testbench_->first_start() : engine_->now();
  }
  void nominate_failures(std::size_t first, Time start);

  Design design_;
  Settings settings_ = design_.settings();
  DelayTable delays_;
  Forces forces_{netlist(), settings_};
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Engine> forcing_engine_;  ///< Around that one, if there are forces.
  Outcome outcome_;
  NetChecks net_checks_{netlist(), settings_, outcome_.findings, [this] { return current_step(); }};
  std::unique_ptr<Testbench> testbench_;
  std::vector<TraceSink*> sinks_;
  bool is_stuck_ = false;
};

}  // namespace frogsim
