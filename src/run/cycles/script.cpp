#include "src/run/cycles/script.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "src/config/csv_reader.h"
#include "src/support/memory.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostListed = 20;
constexpr std::int64_t kMostRampSteps = 10'000'000;

/// What a header calls each input. Case counts only among those that would otherwise be alike.
std::vector<std::string> input_columns(const Pinout& pinout) {
  std::vector<std::string> names;
  std::unordered_map<std::string, int> uses;
  for (const Pin& pin : pinout.inputs) ++uses[names.emplace_back(lower_case(pin.column))];
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (uses[names[i]] > 1) names[i] = pinout.inputs[i].column;
  }
  return names;
}

std::vector<std::string> column_names(const Pinout& pinout, const ScriptFormat& format) {
  std::vector<std::string> names;
  if (!pinout.ops.empty()) names.emplace_back("op");
  std::ranges::move(input_columns(pinout), std::back_inserter(names));
  for (const CycleKey& key : format.cycle_keys) names.emplace_back(key.name);
  names.emplace_back("comment");
  return names;
}

/// `name`, unless a netlist has an input that is called so.
std::string spare_name(std::string name, const std::vector<std::string>& inputs) {
  while (std::ranges::count(inputs, name) > 0) name += '_';
  return name;
}

/// What tells the header from a title, and which of its cells keep their capitals.
std::vector<std::string> header_words(const ScriptFormat& format) {
  std::vector<std::string> words = column_names(format.widest, format);
  words.push_back(spare_name("time", words));
  std::unordered_map<std::string, int> uses;
  for (const Pin& pin : format.widest.outputs) ++uses[lower_case(pin.column)];
  for (const Pin& pin : format.widest.outputs) {
    if (uses[lower_case(pin.column)] > 1) words.push_back(std::string{kExpectPrefix} + pin.column);
  }
  return words;
}

auto in_column(std::string_view name, auto read) {
  return located([&] { return fmt::format("column {}", name); }, read);
}

class ScriptParser {
 public:
  ScriptParser(Script& script, const ScriptFormat& format) : script_(script), format_(format) {}

  void take(const CsvRow& row) {
    if (columns_.empty()) return take_header(row);
    require_memory(script_.rows.size() * bytes_per_row(), "by this line the script", "split it");
    script_.rows.push_back({row.line});
    time_column_ ? take_moment(row) : take_cycle(row);
    for (std::size_t i = 0; i < expect_columns_.size(); ++i)
      take_expected(row.cells[expect_columns_[i]], script_.expectations[i]);
  }

 private:
  /// Thrice its size, since a vector that doubles holds the old room too for a moment.
  std::size_t bytes_per_row() const {
    return 3 * (sizeof(ScriptRow) + pin_columns_.size() * sizeof(Value) +
                expect_columns_.size() * sizeof(std::optional<Value>) +
                (time_column_ ? sizeof(Moment) : 0) +
                (cycle_columns_.empty() ? 0 : sizeof(CycleSettings)));
  }

  void take_header(const CsvRow& header) {
    const std::vector<std::string>& names = header.cells;
    script_.header_line = header.line;
    if (format_.pinout) script_.pinout = format_.pinout(names);
    for (std::size_t column = 0; column < names.size(); ++column) {
      if (!names[column].empty() && !columns_.emplace(names[column], column).second)
        throw UserError("column {} appears twice; remove one", in_quotes(names[column]));
    }
    const std::vector<std::string> inputs = input_columns(script_.pinout);
    time_column_ = find(spare_name("time", inputs));
    time_column_ ? take_timed_header(names, names[*time_column_])
                 : take_cycle_header(names, inputs);
  }

  /// Takes the `expect.` columns, and refuses any other that is not `known`.
  void take_other_columns(const std::vector<std::string>& names,
                          const std::vector<std::string>& known) {
    const std::unordered_set<std::string_view> allowed{known.begin(), known.end()};
    for (std::size_t column = 0; column < names.size(); ++column) {
      const std::string& name = names[column];
      if (name.empty() || allowed.contains(name)) continue;
      if (!name.starts_with(kExpectPrefix)) refuse_column(name, known);
      expect_columns_.push_back(column);
      script_.expectations.push_back({name.substr(kExpectPrefix.size())});
    }
  }

  [[noreturn]] void refuse_column(const std::string& name,
                                  const std::vector<std::string>& known) const {
    if (time_column_ && (name == "op" || name.starts_with("cycle.")))
      throw UserError("a script with a time column places every edge itself; remove {}",
                      in_quotes(name));
    if (name == "ramp")
      throw UserError("a ramp runs from one time to another; add the column \"time\"");
    const auto listed = std::span{known}.first(std::min(known.size() - 1, kMostListed));
    throw UserError("unknown column {}; {}, and notes go in \"comment\"", in_quotes(name),
                    hint(name, known,
                         fmt::format("it takes {}{}", fmt::join(listed, ", "),
                                     listed.size() + 1 < known.size() ? " and others" : "")));
  }

  void take_cycle_header(const std::vector<std::string>& names,
                         const std::vector<std::string>& inputs) {
    take_other_columns(names, column_names(script_.pinout, format_));
    if (!script_.pinout.ops.empty()) op_column_ = required("op", "op");
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Pin& pin = script_.pinout.inputs[i];
      pin_columns_.push_back(pin.is_optional ? find(inputs[i]) : required(inputs[i], pin.column));
    }
    for (std::size_t key = 0; key < format_.cycle_keys.size(); ++key) {
      // A netlist may have an input of that name.
      if (const auto column = find(format_.cycle_keys[key].name);
          column && std::ranges::count(pin_columns_, column) == 0)
        cycle_columns_.emplace_back(*column, key);
    }
  }

  void take_timed_header(const std::vector<std::string>& names, const std::string& time) {
    std::vector<Pin>& pins = script_.pinout.inputs;
    std::vector<std::string> known = input_columns(script_.pinout);
    if (const std::string clock = spare_name(lower_case(format_.clock), known);
        !clock.empty() && find(clock)) {
      pins.push_back({format_.clock, format_.clock});
      known.push_back(clock);
    }
    for (std::size_t i = 0; i < pins.size(); ++i) {
      // A lone T*-element takes NBHOOD on its port C.
      if (const std::string port = lower_case(pins[i].port);
          port != lower_case(known[i]) && !find(known[i]) && find(port))
        known[i] = port;
      pin_columns_.push_back(find(known[i]));
    }
    const std::string ramp = spare_name("ramp", known);
    ramp_column_ = find(ramp);
    known.insert(known.begin(), time);
    known.insert(known.end(), {ramp, "comment"});
    take_other_columns(names, known);
  }

  std::optional<std::size_t> find(std::string_view name) const {
    const auto column = columns_.find(std::string{name});
    return column == columns_.end() ? std::nullopt : std::optional{column->second};
  }

  std::size_t required(std::string_view name, std::string_view shown) const {
    if (const auto column = find(name)) return *column;
    throw UserError("the header lacks the column {}; add it", in_quotes(shown));
  }

  void take_moment(const CsvRow& csv) {
    const bool is_first = script_.moments.empty();
    const Time before = is_first ? Time{} : script_.moments.back().time;
    const Time time = in_column("time", [&] {
      if (csv.cells[*time_column_].empty()) throw UserError("no time; give one, such as 40ns");
      return parse_moment(csv.number(*time_column_));
    });
    if (!is_first && time <= before) {
      throw UserError(
          "{} is not after {}, the time of the row before; put the rows in order, one for each "
          "time",
          to_string(time), to_string(before));
    }
    Moment& moment =
        script_.moments.emplace_back(Moment{.time = time, .start = time, .is_probe = true});

    std::int64_t moving = 0;
    std::vector<Value>& values = script_.values;
    for (std::size_t i = 0; i < pin_columns_.size(); ++i) {
      const Value held = is_first ? kZero : values[values.size() - pin_columns_.size()];
      values.push_back(held);
      const std::optional<std::size_t> column = pin_columns_[i];
      if (!column || csv.cells[*column].empty()) continue;
      values.back() = in_column(script_.pinout.inputs[i].column,
                                [&] { return parse_value(csv.cells[*column]); });
      moment.is_probe = false;
      moving += values.back() == held ? 0 : 1;
    }
    if (ramp_column_ && !csv.cells[*ramp_column_].empty())
      in_column("ramp",
                [&] { take_ramp(parse_duration(csv.number(*ramp_column_)), before, moving); });
  }

  /// For the latest row, in which so many inputs are `moving`.
  void take_ramp(Time step, Time from, std::int64_t moving) {
    if (step == Time::zero())
      throw UserError("a step takes time; give at least 1ps, or leave it empty");
    if (moving == 0) return;
    Moment& moment = script_.moments.back();
    const std::int64_t steps = (moment.time - from + step - kPicosecond) / step;
    if (steps > ramp_steps_left_ / moving) {
      throw UserError(
          "{} steps of {} for {} pass the limit of {} in all of a script's ramps; take longer "
          "steps",
          steps, to_string(step), counted(static_cast<std::size_t>(moving), "input"),
          kMostRampSteps);
    }
    ramp_steps_left_ -= steps * moving;
    moment.ramp_step = step;
    moment.start = std::min(from + step, moment.time);
  }

  static void take_expected(const std::string& cell, Expectation& expectation) {
    std::optional<Value>& value = expectation.values.emplace_back();
    if (cell.empty() || cell == "x" || cell == "X") return;
    value = located([&] { return fmt::format("column {}{}", kExpectPrefix, expectation.output); },
                    [&] { return parse_value(cell); });
  }

  void take_cycle(const CsvRow& csv) {
    ScriptRow& row = script_.rows.back();
    if (op_column_) row.op = in_column("op", [&] { return parse_op(csv.cells[*op_column_]); });
    for (std::size_t i = 0; i < pin_columns_.size(); ++i) {
      const Pin& pin = script_.pinout.inputs[i];
      const std::string_view text =
          pin_columns_[i] ? std::string_view{csv.cells[*pin_columns_[i]]} : "";
      script_.values.push_back(in_column(pin.column, [&] {
        return pin.read != nullptr ? pin.read(text, row) : parse_cell(text);
      }));
    }
    if (cycle_columns_.empty()) return;
    CycleSettings& settings = script_.cycle_settings.emplace_back();
    for (const auto& entry : cycle_columns_) {
      const CycleKey& key = format_.cycle_keys[entry.second];
      if (!csv.cells[entry.first].empty())
        settings.at(entry.second) =
            in_column(key.name, [&] { return key.parse(csv.number(entry.first)); });
    }
  }

  std::uint8_t parse_op(std::string_view text) const {
    const std::vector<std::string>& ops = script_.pinout.ops;
    const auto op = std::ranges::find(ops, lower_case(text));
    if (op == ops.end())
      throw UserError("{} is not an op; use {}", in_quotes(text), fmt::join(ops, " or "));
    return static_cast<std::uint8_t>(op - ops.begin());
  }

  Script& script_;
  const ScriptFormat& format_;
  std::unordered_map<std::string, std::size_t> columns_;
  std::optional<std::size_t> op_column_, time_column_, ramp_column_;
  std::vector<std::size_t> expect_columns_;
  std::int64_t ramp_steps_left_ = kMostRampSteps;
  std::vector<std::optional<std::size_t>> pin_columns_;
  std::vector<std::pair<std::size_t, std::size_t>> cycle_columns_;  ///< Each with its key.
};

}  // namespace

Value parse_cell(std::string_view text) {
  if (text.empty()) throw UserError("no value; give a number from 0 to 1");
  return parse_value(text);
}

std::size_t Script::expected_count() const {
  std::size_t count = 0;
  for (const Expectation& column : expectations)
    count += static_cast<std::size_t>(
        std::ranges::count(column.values, true, &std::optional<Value>::has_value));
  return count;
}

TextFile Script::text() const {
  std::vector<std::string> header = column_names(pinout, {.widest = {}, .cycle_keys = {}});
  header.pop_back();
  std::string csv = fmt::format("{}\n", fmt::join(header, ","));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (const auto op = rows[row].op) csv.append(pinout.ops[*op]) += ',';
    for (std::size_t i = 0; i < pinout.inputs.size(); ++i) {
      const bool is_held = pinout.inputs[i].is_enable && rows[row].holds_enable;
      csv.append(is_held ? "hold" : to_string(inputs(row)[i])) += ',';
    }
    csv.back() = '\n';
  }
  return {"generated.csv", std::move(csv)};
}

Script Script::read(const TextFile& file, const ScriptFormat& format) {
  // An op, a wire's value or a time. A year or a serial number, as in a title, is none.
  const auto is_data = [&](std::string_view cell) {
    const std::string word = lower_case(cell);
    const std::optional<double> number = number_in(cell);
    return number ? *number <= 1 || word.ends_with('s')
                  : std::ranges::count(format.widest.ops, word) > 0;
  };
  Script script{.pinout = format.widest, .file_name = file.name};
  ScriptParser parser{script, format};
  read_csv(file,
           {header_words(format), is_data,
            [](const std::string& column) { return column == "comment"; }},
           [&](const CsvRow& row) { parser.take(row); });
  if (script.rows.empty()) throw UserError("{}: no cycles; add a row under the header", file.name);
  return script;
}

}  // namespace frogsim
