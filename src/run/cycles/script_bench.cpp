#include "src/run/cycles/script_bench.h"

#include <array>
#include <utility>

#include "src/netlist/graph.h"
#include "src/run/cycles/cycle_bench.h"
#include "src/run/cycles/expectations.h"
#include "src/run/cycles/timed_bench.h"

namespace frogsim {
namespace {

class ScriptBench final : public CycleBench {
 public:
  ScriptBench(const BenchContext& context, const Script& script, Reference reference, Parts parts,
              bool is_own_function)
      : CycleBench(context, std::move(parts)),
        context_(context),
        is_own_function_(is_own_function),
        script_(script),
        reference_(std::move(reference)),
        expectations_(context, script, pinout()),
        latest_end_(planner().lead_in() + planner().time_to_rest()) {
    for (const std::string& op : pinout().ops) phases_.push_back(upper_case(op));
    // Every row's edges are checked now, so that a bad one stops the run before time zero.
    if (script.cycle_settings.empty()) {
      common_timing_ = planner().common_timing();
      latest_end_ =
          checked_run_length(latest_end_, step_count(), common_timing_->on + common_timing_->off);
      shortest_on_ = common_timing_->on;
      return;
    }
    std::optional<CycleTiming> previous;
    for (std::size_t i = 0; i < step_count(); ++i) {
      const CycleTiming timing =
          located([&] { return script.where(i); }, [&] { return timing_of(i); });
      shortest_on_ = std::min(shortest_on_, timing.on);
      if (previous && !pinout().is_clocked)
        located([&] { return script.where(i - 1); },
                [&] { require_idle_between(*previous, timing); });
      latest_end_ = checked_run_length(latest_end_, 1, timing.lead() + timing.on + timing.off);
      previous = timing;
    }
  }

  std::string step_noun() const override { return "cycle"; }
  std::size_t step_count() const override { return script_.rows.size(); }
  Time latest_end() const override { return latest_end_; }
  std::vector<std::string> tracks() const override { return {"phase", "stimulus"}; }

  const Script* untimed_script() const override {
    // A flip-flop's D has to be there before the clock.
    const Time setup = pinout().is_clocked ? kPicosecond : Time{};
    return is_own_function_ && longest_crossing(context_.netlist, context_.delays.actual) + setup <=
                                   shortest_on_
               ? &script_
               : nullptr;
  }

  std::vector<Column> columns() const override {
    std::vector<Column> columns{
        {"cycle", Column::Type::kCount, std::to_string(step_count()).size()}};
    if (!pinout().ops.empty())
      columns.push_back({"op", Column::Type::kText,
                         std::ranges::max(pinout().ops, {}, &std::string::size).size()});
    add_input_columns(columns, script_);
    add_output_columns(columns, pinout(), pinout().outputs.size() - pinout().feedthroughs);
    // A netlist file may have a net of that name.
    while (std::ranges::count(columns, columns[0].name, &Column::name) > 1) columns[0].name += '_';
    return columns;
  }

  Row step() override {
    const std::size_t i = begin_step();
    const ScriptRow& step = script_.rows[i];
    const bool is_last = i + 1 == step_count();
    const std::span<const Value> inputs = script_.inputs(i);
    if (is_annotated()) label(kStimulusTrack, describe_inputs(pinout(), inputs));

    const std::vector<Value> expected = reference_(inputs);
    const Cycle cycle{step.op ? std::string_view{phases_[*step.op]} : "DRIVE", inputs, expected,
                      step.holds_enable};
    const std::span<const Value> outputs =
        open_cycle(cycle, timing_of(i), timing_of(is_last ? i : i + 1).lead());
    expectations_.check(i, outputs, "cycle");

    Row row;
    row.reserve(2 + inputs.size() + outputs.size());
    row.push_back(count_cell(i + 1));
    if (step.op) row.emplace_back(pinout().ops[*step.op]);
    row.insert(row.end(), inputs.begin(), inputs.end());
    const std::span<const Value> shown = outputs.subspan(pinout().feedthroughs);
    row.insert(row.end(), shown.begin(), shown.end());
    close_cycle(is_last);
    return row;
  }

 private:
  CycleTiming timing_of(std::size_t step) const {
    return common_timing_ ? *common_timing_ : planner().timing(script_.cycle_settings[step]);
  }

  BenchContext context_;
  bool is_own_function_;
  const Script& script_;
  Reference reference_;
  Expectations expectations_;
  std::vector<std::string> phases_;
  Time latest_end_;
  Time shortest_on_ = kNever;
  std::optional<CycleTiming> common_timing_;
};

}  // namespace

std::unique_ptr<Testbench> script_bench(const BenchContext& context, const Script& script,
                                        Reference reference, CycleBench::Parts parts,
                                        bool is_own_function) {
  if (script.is_timed()) {
    // Any other reference counts in cycles, or may.
    const bool is_stateless = parts.pinout.has_reference && !parts.inner &&
                              (is_own_function || !parts.pinout.is_from_netlist);
    return timed_bench(context, script, std::move(reference), std::move(parts), is_stateless);
  }
  return std::make_unique<ScriptBench>(context, script, std::move(reference), std::move(parts),
                                       is_own_function);
}

}  // namespace frogsim
