#include "testbench/frog/script_bench.h"

#include <array>
#include <utility>

#include "testbench/frog/cycle_bench.h"
#include "testbench/frog/datasheet.h"

namespace frogsim::frog {
namespace {

constexpr std::array<std::string_view, 3> kPhases{"READ", "WRITE", "DRIVE"};

class ScriptBench final : public CycleBench {
 public:
  ScriptBench(const Rig& rig, const Script& script, Oracle oracle, Settings& settings)
      : CycleBench(rig, script.pinout(), oracle.chains, settings),
        script_(script),
        oracle_(std::move(oracle)),
        latest_end_(planner().lead_in() + planner().time_to_rest()) {
    // Every row's edges are checked now, so that a bad one stops the run before time zero.
    if (script.cycle_settings().empty()) {
      common_timing_ = planner().common_timing();
      latest_end_ =
          checked_run_length(latest_end_, step_count(), common_timing_->on + common_timing_->off);
      return;
    }
    std::optional<CycleTiming> previous;
    for (std::size_t i = 0; i < step_count(); ++i) {
      const CycleTiming timing =
          located([&] { return script.where(i); }, [&] { return timing_of(i); });
      if (previous)
        located([&] { return script.where(i - 1); },
                [&] { require_idle_between(*previous, timing); });
      latest_end_ = checked_run_length(latest_end_, 1, timing.lead() + timing.on + timing.off);
      previous = timing;
    }
  }

  std::string step_noun() const override { return "cycle"; }
  std::size_t step_count() const override { return script_.steps().size(); }
  Time latest_end() const override { return latest_end_; }
  std::vector<Limit> limits() const override {
    return datasheet_limits(
        pinout(), planner(),
        script_.has_op() ? std::optional{script_.visual_count()} : std::nullopt);
  }
  std::vector<std::string> tracks() const override { return {"phase", "stimulus"}; }

  std::vector<Column> columns() const override {
    std::vector<Column> columns{
        {"cycle", Column::Type::kCount, std::to_string(step_count()).size()}};
    if (script_.has_op())
      columns.push_back({"op", Column::Type::kText, std::string_view{"write"}.size()});
    for (const Pin& pin : pinout().inputs)
      columns.push_back({pin.column, Column::Type::kValue, width_of(&pin)});
    add_output_columns(columns, pinout().outputs.size());
    // A netlist file may have a net of that name.
    while (std::ranges::count(columns, columns[0].name, &Column::name) > 1) columns[0].name += '_';
    return columns;
  }

  Row step() override {
    const std::size_t i = begin_step();
    const Script::Step& step = script_.steps()[i];
    const bool is_last = i + 1 == step_count();
    const std::span<const Value> inputs = script_.inputs(i);
    if (is_annotated()) label(kStimulusTrack, describe(inputs));

    const std::vector<Value> expected = oracle_.predict(inputs);
    const Cycle cycle{kPhases.at(static_cast<std::size_t>(step.op)), inputs, expected,
                      step.hold_nbhood};
    const std::span<const Value> outputs =
        open_cycle(cycle, timing_of(i), timing_of(is_last ? i : i + 1).lead());

    Row row;
    row.reserve(2 + inputs.size() + outputs.size());
    row.push_back(count_cell(i + 1));
    if (script_.has_op()) row.emplace_back(step.op == Op::kRead ? "read" : "write");
    row.insert(row.end(), inputs.begin(), inputs.end());
    row.insert(row.end(), outputs.begin(), outputs.end());
    close_cycle(is_last);
    return row;
  }

 private:
  CycleTiming timing_of(std::size_t step) const {
    return common_timing_ ? *common_timing_ : planner().timing(script_.cycle_settings()[step]);
  }

  /// Most scripts use two decimals, and then their columns can be narrow.
  std::size_t width_of(const Pin* pin) const {
    const auto position = static_cast<std::size_t>(pin - pinout().inputs.data());
    for (std::size_t i = 0; i < step_count(); ++i) {
      if (script_.inputs(i)[position].steps() % Value::hundredths(1).steps() != 0) return 0;
    }
    return kHundredthsWidth;
  }

  std::string describe(std::span<const Value> inputs) const {
    std::vector<std::string> driven;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Pin& pin = pinout().inputs[i];
      if (!inputs[i].is_zero() && pin.role != Role::kNbhood)
        driven.push_back(pin.port + '=' + to_string(inputs[i]));
    }
    return driven.empty() ? "-" : fmt::format("{}", fmt::join(driven, " "));
  }

  const Script& script_;
  Oracle oracle_;
  Time latest_end_;
  std::optional<CycleTiming> common_timing_;
};

}  // namespace

std::unique_ptr<Testbench> script_bench(const Rig& rig, const Script& script, Oracle oracle,
                                        Settings& settings) {
  return std::make_unique<ScriptBench>(rig, script, std::move(oracle), settings);
}

}  // namespace frogsim::frog
