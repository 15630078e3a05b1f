#include "testbench/kit/verbs/machine_verbs.h"

#include "src/support/quantities.h"
#include "testbench/kit/verbs/acceptance.h"
#include "testbench/kit/verbs/block_diagram.h"
#include "testbench/kit/verbs/hierarchy.h"
#include "testbench/kit/verbs/seed_sweep.h"
#include "testbench/kit/verbs/tracer.h"

namespace frogsim::kit {
namespace {

class MachineRun final : public Run {
 public:
  MachineRun(const Machine& machine, const Loaded& loaded, const Monitor& monitor)
      : loaded_(loaded), bench_(loaded_.make(loaded.seed, monitor)), tracer_(bench_->top()) {
    outcome_.circuit = machine.name;
    outcome_.step_noun = machine.step_noun;
    outcome_.elements = descendants_of<sc_core::sc_module>(bench_->top()).size();
    for (const Finding& note : loaded.notes)
      outcome_.findings.note(note.kind, [&] { return note; });
  }

  std::vector<Column> columns() const override { return with_start(bench_->columns()); }
  std::size_t step_count() const override { return bench_->step_limit(); }
  std::string cycle_noun() const override {
    return counts_rows_ ? bench_->columns().front().name : outcome_.step_noun;
  }
  std::size_t cycle_count() const override {
    return counts_rows_ ? bench_->row_limit() : step_count();
  }
  std::vector<Table> summary() const override { return bench_->summary(); }
  std::string plot() const override { return bench_->plot(); }
  std::string block_diagram() const override { return kit::block_diagram(bench_->top()); }
  std::vector<Track> tracks() const override { return tracer_.traces(); }
  std::vector<TraceGroup> view(std::optional<NetId> /*focus*/) const override {
    return tracer_.groups(bench_->layout());
  }
  Time screenful() const override { return bench_->layout().screen; }

  const Outcome& outcome() const override {
    outcome_.simulated = now();
    outcome_.changes = tracer_.change_count();
    return outcome_;
  }

  bool advance(const RowSink& emit) override {
    if (bench_->is_over()) return false;
    if (!is_in_cycle_) begin_cycle();
    bench_->step(
        [&](Row row) {
          row.emplace_back(cycle_start_);
          emit(row);
          is_in_cycle_ = false;
        },
        outcome_.findings);
    ++outcome_.steps;
    if (write_failure_) std::rethrow_exception(write_failure_);
    return true;
  }

  void trace_to(TraceSink& sink) override {
    sinks_.push_back(&sink);
    for (std::size_t i = 0; i < tracer_.traces().size(); ++i) {
      const auto track = static_cast<TrackId>(i);
      if (!sink.wants(track)) continue;
      tracer_.listen(i, [this, &sink, track](Time time, const Sample& sample) {
        // This runs inside the kernel, which an exception would leave half way through an update.
        try {
          if (!write_failure_) sink.set(track, time, sample);
        } catch (const UserError&) {
          write_failure_ = std::current_exception();
        }
      });
    }
  }

 private:
  void begin_cycle() {
    ++cycles_;
    cycle_start_ = now();
    is_in_cycle_ = counts_rows_;
    for (TraceSink* sink : sinks_) sink->begin_cycle(cycles_, cycle_start_);
  }

  Loaded loaded_;
  std::unique_ptr<Bench> bench_;
  Tracer tracer_;
  mutable Outcome outcome_;  ///< Counting the changes is too slow for every step.
  std::exception_ptr write_failure_;
  std::vector<TraceSink*> sinks_;
  bool counts_rows_ = bench_->row_limit() > 0;
  bool is_in_cycle_ = false;
  std::size_t cycles_ = 0;
  Time cycle_start_{};
};

}  // namespace

cli::BehaviouralModel verbs_of(const Machine& machine) {
  const auto setup = [&machine](const Job& job) { return Setup{machine, job.input, job.settings}; };
  return {machine.name,
          [&machine, setup](const Job& job, const Monitor& monitor) {
            return std::make_unique<MachineRun>(machine, setup(job).load(), monitor);
          },
          [&machine, setup](const Job& job, Monitor& monitor) {
            return verify(setup(job), machine.acceptance, monitor);
          },
          [&machine, setup](const Job& job, const cli::ExperimentOptions& options,
                            const Execution& execution) {
            const std::size_t seeds =
                cli::count_or("--seeds", options.seeds, machine.usual_seeds, 1, kMostSweepRuns);
            return sweep(setup(job), Grid{options.vary},
                         lower_case(options.measure.value_or(machine.measures.front())), seeds,
                         execution);
          }};
}

}  // namespace frogsim::kit
