#include "src/run/cycles/timed_bench.h"

#include <algorithm>
#include <utility>

#include "src/netlist/graph.h"
#include "src/run/cycles/expectations.h"

namespace frogsim {
namespace {

/// The value nearest to the straight line, `elapsed` into a ramp of that `length`.
Value on_the_way(Value from, Value to, Time elapsed, Time length) {
  __extension__ using Wide = __int128;  // A million seconds in picoseconds, times a value's steps.
  const Wide sum =
      Wide{from.steps()} * (length - elapsed).count() + Wide{to.steps()} * elapsed.count();
  return Value::from_steps(static_cast<std::int64_t>((sum + length.count() / 2) / length.count()));
}

class TimedBench final : public Testbench {
 public:
  TimedBench(const BenchContext& context, const Script& script, Reference reference,
             CycleBench::Parts parts, bool is_stateless)
      : context_(context),
        script_(script),
        reference_(std::move(reference)),
        is_stateless_(is_stateless),
        parts_(std::move(parts)),
        expectations_(context, script, pinout()),
        settling_(context.netlist, context.delays.actual),
        stride_(std::max(parts_.planner->slowest_gate(),
                         parts_.planner->time_to_rest() / kMostStrides)),
        latest_end_(
            checked_run_length(std::max(script.moments.back().time, context.last_force_edge),
                               std::size_t{2} * (kPatience + 2), parts_.planner->time_to_rest())) {
    for (const Pin& pin : pinout().inputs) inputs_.push_back(context.netlist.pin(pin.port));
    for (const Pin& pin : pinout().outputs)
      outputs_.push_back({pin.port, context.netlist.pin(pin.port)});
    if (pinout().is_clocked && std::ranges::count(inputs_, context.netlist.clock()) == 0)
      take_the_clock();
    context.engine.add_sink(settling_);
  }

  std::string step_noun() const override { return "row"; }
  std::size_t step_count() const override { return script_.rows.size(); }
  Time latest_end() const override { return latest_end_; }
  Time first_start() const override { return script_.moments.front().start; }
  Table dump() const override { return parts_.inner ? parts_.inner->dump() : Table{}; }
  std::vector<std::string> tracks() const override { return {"phase", "stimulus"}; }
  void annotate(TraceSink& sink) override { sinks_.push_back(&sink); }

  std::vector<TraceGroup> view(std::optional<NetId> focus) const override {
    return pin_view(context_.netlist, pinout(), parts_.inner.get(), focus);
  }

  std::vector<Limit> limits() const override {
    throw UserError(
        "{}: a timed script has no cycles to draw up a datasheet for; say what to measure with "
        "--vary",
        script_.file_name);
  }

  std::vector<Watch> watches() const override {
    std::vector<Watch> watches;
    watches.reserve(outputs_.size());
    for (const Port& output : outputs_) watches.push_back({output.net});
    return watches;
  }

  std::string limitation() const override {
    if (!is_stateless_) {
      return fmt::format("no reference applies to a timed script here, {}",
                         pinout().may_run_freely ? "and it did not have to come to rest"
                                                 : "so it only had to come to rest");
    }
    if (rows_begun_ < step_count())
      return "the reference judges only those rows that are read at rest";
    if (unjudged_ == 0) return {};
    return fmt::format("no reference applies to {} of the rows, read before it was at rest{}",
                       unjudged_, has_had_odd_flag_ ? " or with a flag at neither 0 nor 1" : "");
  }

  std::vector<Column> columns() const override {
    std::vector<Column> columns{{"row", Column::Type::kCount, std::to_string(step_count()).size()},
                                {"time", Column::Type::kTime, widest_time()}};
    add_input_columns(columns, script_);
    add_output_columns(columns, pinout(), outputs_.size() - pinout().feedthroughs);
    // A netlist file may have nets of those names.
    for (Column& own : std::span{columns}.first(2)) {
      while (std::ranges::count(columns, own.key(), &Column::key) > 1) own.name += '_';
    }
    return columns;
  }

  Row step() override {
    const std::size_t i = rows_begun_++;
    const Moment& moment = script_.moments[i];
    const bool is_last = rows_begun_ == step_count();
    const Time end = is_last ? moment.start + 2 * stride_ : script_.moments[i + 1].start;
    if (clock_ && i > 0) clock_falls_at_ = moment.start + (end - moment.start) / 2;
    play(i);

    Row row{count_cell(i + 1), moment.time};
    for (const Value value : script_.inputs(i)) row.emplace_back(value);
    if (moment.is_probe) read_outputs(i, row);
    const bool is_at_rest = is_last ? come_to_rest() : (advance_to(end), false);
    if (!moment.is_probe) read_outputs(i, row);
    if (clock_) context_.engine.drive(*clock_, kOne);
    if (clock_ && is_at_rest) come_to_rest();
    return row;
  }

 private:
  /// How many times the planner's time to rest a circuit gets after the last row. That allows for
  /// a loop that goes round a few times before it stops.
  static constexpr int kPatience = 8;
  static constexpr int kMostStrides = 1000;

  const Pinout& pinout() const { return parts_.pinout; }

  void take_the_clock() {
    clock_ = context_.netlist.clock();
    for (std::size_t i = 1; i < step_count(); ++i) {
      if (script_.moments[i].start - script_.moments[i - 1].start >= kShortestPeriod) continue;
      throw UserError(
          "{}: the row before leaves the clock no time to fall and rise; make it last {}, or add a "
          "column for the clock",
          script_.where(i), to_string(kShortestPeriod));
    }
  }

  std::size_t widest_time() const {
    std::size_t widest = 0;
    for (const Moment& moment : script_.moments)
      widest = std::max(widest, to_string(moment.time).size());
    return widest;
  }

  void advance_to(Time time) {
    if (clock_ && clock_falls_at_ < time) {
      context_.engine.advance_to(std::exchange(clock_falls_at_, kNever));
      context_.engine.drive(*clock_, kZero);
    }
    context_.engine.advance_to(time);
  }

  void label(TrackId track, const std::string& text) {
    for (TraceSink* sink : sinks_) sink->set(track, context_.engine.now(), text);
  }

  /// Takes the inputs to a row's values.
  void play(std::size_t row) {
    const Moment& moment = script_.moments[row];
    const std::span<const Value> values = script_.inputs(row);
    if (row == 0) advance_to(moment.start);
    if (!sinks_.empty()) {
      label(kPhaseTrack,
            fmt::format("{} {}", moment.start < moment.time ? "RAMP" : "ROW", row + 1));
      label(kStimulusTrack, describe_inputs(pinout(), values));
    }

    const auto before = [&](std::size_t pin) {
      return row == 0 ? kZero : script_.inputs(row - 1)[pin];
    };
    std::vector<std::size_t> moving;
    for (std::size_t pin = 0; pin < values.size(); ++pin) {
      if (values[pin] != before(pin)) moving.push_back(pin);
    }
    if (moment.start < moment.time) note_swallowed_steps(moving, row);
    const Time from = row == 0 ? Time{} : script_.moments[row - 1].time;
    for (Time time = moment.start; time < moment.time;) {
      for (const std::size_t pin : moving)
        context_.engine.drive(
            inputs_[pin], on_the_way(before(pin), values[pin], time - from, moment.time - from));
      advance_to(time = std::min(time + moment.ramp_step, moment.time));
    }
    for (const std::size_t pin : moving) context_.engine.drive(inputs_[pin], values[pin]);
  }

  /// One would expect finer steps to be truer, but here they make a slow edge a sharp one.
  void note_swallowed_steps(std::span<const std::size_t> pins, std::size_t row) {
    const Time step = script_.moments[row].ramp_step;
    for (const std::size_t pin : pins) {
      for (const NetId reader : context_.netlist.wiring().readers[inputs_[pin]]) {
        const DelaySpec& delay = context_.delays.actual[reader];
        if (delay.model != DelayModel::kInertial || delay.longest() <= step) continue;
        return context_.findings.note(kRampTooFine, [&] {
          return Finding{{},
                         context_.engine.now(),
                         context_.netlist[reader].name,
                         fmt::format("the ramp's steps of {} are shorter than this element's "
                                     "inertial delay of {}, so its output cannot follow them.",
                                     to_string(step), to_string(delay.longest())),
                         "take longer steps, or set delay.model=transport",
                         fmt::format("row {}", row + 1)};
        });
      }
    }
  }

  /// False if it does not.
  bool come_to_rest() {
    const Engine& engine = context_.engine;
    advance_to(std::max(engine.now(), context_.last_force_edge) + (clock_ ? 2 : 1) * stride_);
    const Time deadline = engine.now() + kPatience * parts_.planner->time_to_rest();
    while (engine.is_busy() && engine.now() < deadline) advance_to(engine.now() + stride_);
    if (!engine.is_busy()) return true;
    if (pinout().may_run_freely) return false;

    Finding finding =
        settling_.finding(engine.now(), "the end of the run", "the script with an empty row");
    finding.during = fmt::format("row {}", rows_begun_);
    context_.findings.fail(std::move(finding));
    return false;
  }

  void read_outputs(std::size_t i, Row& row) {
    std::vector<Value> values;
    values.reserve(outputs_.size());
    for (const Port& output : outputs_) values.push_back(context_.engine.output(output.net));
    for (TraceSink* sink : sinks_) sink->mark_sample(context_.engine.now());
    expectations_.check(i, values, "row");
    if (is_stateless_) judge(i, values);
    for (const Value value : std::span{values}.subspan(pinout().feedthroughs))
      row.emplace_back(value);
  }

  /// A pin that reads its own cells is a flag, and the reference knows it only as 0 and 1.
  bool has_odd_flag(std::span<const Value> inputs) const {
    for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
      if (pinout().inputs[pin].read != nullptr && !inputs[pin].is_zero() && inputs[pin] != kOne)
        return true;
    }
    return false;
  }

  void judge(std::size_t row, std::span<const Value> outputs) {
    const bool is_odd = has_odd_flag(script_.inputs(row));
    has_had_odd_flag_ = has_had_odd_flag_ || is_odd;
    if (is_odd || context_.engine.is_busy()) {
      ++unjudged_;
      return;
    }
    report_wrong_output(context_, outputs_, outputs, reference_(script_.inputs(row)),
                        {.rise = script_.moments[row].start, .sample = context_.engine.now()},
                        /*was_busy=*/false, fmt::format("row {}", row + 1));
  }

  BenchContext context_;
  const Script& script_;
  Reference reference_;  ///< Kept even if it judges nothing, since the inner checks point into it.
  bool is_stateless_;
  CycleBench::Parts parts_;
  Expectations expectations_;
  SettleMonitor settling_;
  Time stride_;  ///< How often it looks whether the circuit has come to rest.
  Time latest_end_;
  std::vector<NetId> inputs_;
  std::vector<Port> outputs_;
  std::optional<NetId> clock_;  ///< Unless the script drives it, it rises as each row ends.
  Time clock_falls_at_ = kNever;
  std::vector<TraceSink*> sinks_;
  std::size_t rows_begun_ = 0, unjudged_ = 0;
  bool has_had_odd_flag_ = false;
};

}  // namespace

std::unique_ptr<Testbench> timed_bench(const BenchContext& context, const Script& script,
                                       Reference reference, CycleBench::Parts parts,
                                       bool is_stateless) {
  return std::make_unique<TimedBench>(context, script, std::move(reference), std::move(parts),
                                      is_stateless);
}

}  // namespace frogsim
