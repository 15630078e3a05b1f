#include "testbench/frog/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "src/formats/csv_reader.h"
#include "src/formats/quantities.h"
#include "src/formats/text.h"
#include "testbench/frog/reference/chain.h"

namespace frogsim::frog {
namespace {

std::vector<std::string> column_names(const ScriptFormat& format, const Pinout& pinout) {
  std::vector<std::string> names;
  if (format.has_op) names.emplace_back("op");
  for (const Pin& pin : pinout.inputs) names.push_back(lower_case(pin.column));
  for (const CycleKey& key : cycle_keys(pinout)) names.emplace_back(key.name);
  names.emplace_back("comment");
  return names;
}

Op parse_op(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "read") return Op::kRead;
  if (word == "write") return Op::kWrite;
  throw UserError("{} is not an op; use read or write", in_quotes(text));
}

constexpr std::size_t kMostListed = 20;

/// An op, a wire's value or a time. A year or a serial number, as in a title, is none.
bool is_data(std::string_view cell) {
  const std::string word = lower_case(cell);
  if (word == "read" || word == "write") return true;
  const std::optional<double> number = number_in(cell);
  return number && (*number <= 1 || word.ends_with('s'));
}

bool is_visual_column(std::string_view name) {
  return name.size() > 1 && name[0] == 'a' &&
         name.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

}  // namespace

class ScriptParser {
 public:
  ScriptParser(Script& script, const ScriptFormat& format) : script_(script), format_(format) {}

  void take(const CsvRow& row) {
    if (columns_.empty()) {
      take_header(row.cells);
    } else {
      take_step(row);
    }
  }

 private:
  void take_header(const std::vector<std::string>& names) {
    script_.visual_count_ =
        static_cast<std::size_t>(std::ranges::count_if(names, is_visual_column));
    if (format_.has_visuals && script_.visual_count_ > reference::kMostVisuals) {
      throw UserError("{} visual columns; the limit is {}", script_.visual_count_,
                      reference::kMostVisuals);
    }
    script_.pinout_ = format_.pinout(std::max<std::size_t>(script_.visual_count_, 1));

    const std::vector<std::string> known = column_names(format_, script_.pinout_);
    const std::unordered_set<std::string_view> allowed{known.begin(), known.end()};
    for (std::size_t column = 0; column < names.size(); ++column) {
      const std::string& name = names[column];
      if (name.empty()) continue;
      if (!columns_.emplace(name, column).second)
        throw UserError("column {} appears twice; remove one", in_quotes(name));
      if (!allowed.contains(name)) {
        throw UserError(
            "unknown column {}; {}, and notes go in \"comment\"", in_quotes(name),
            hint(name, known,
                 fmt::format(
                     "it takes {}{}",
                     fmt::join(std::span{known}.first(std::min(known.size() - 1, kMostListed)),
                               ", "),
                     known.size() > kMostListed + 1 ? " and others" : "")));
      }
    }
    if (format_.has_op) op_column_ = required("op");
    for (const Pin& pin : script_.pinout_.inputs) {
      const bool follows_op = format_.has_op && pin.role != Role::kA;
      pin_columns_.push_back(follows_op ? find(pin.column) : required(pin.column));
    }
    for (const CycleKey& key : cycle_keys(script_.pinout_)) {
      if (const auto column = find(key.name)) cycle_columns_.emplace_back(*column, key);
    }
  }

  std::optional<std::size_t> find(std::string_view name) const {
    const auto column = columns_.find(lower_case(name));
    return column == columns_.end() ? std::nullopt : std::optional{column->second};
  }

  std::size_t required(std::string_view name) const {
    if (const auto column = find(name)) return *column;
    throw UserError("the header lacks the column {}; add it", in_quotes(name));
  }

  void take_step(const CsvRow& row) {
    const auto in_column = [](std::string_view name, auto read) {
      return located([&] { return fmt::format("column {}", name); }, read);
    };
    Script::Step& step = script_.steps_.emplace_back(Script::Step{.line = row.line});
    if (op_column_) step.op = in_column("op", [&] { return parse_op(row.cells[*op_column_]); });
    for (std::size_t i = 0; i < pin_columns_.size(); ++i) {
      const Pin& pin = script_.pinout_.inputs[i];
      const std::optional<std::size_t> column = pin_columns_[i];
      const std::string_view text = column ? std::string_view{row.cells[*column]} : "";
      script_.values_.push_back(
          in_column(pin.column, [&] { return input_value(pin, text, step); }));
    }
    if (cycle_columns_.empty()) return;
    CycleSettings& settings = script_.cycle_settings_.emplace_back();
    for (const auto& entry : cycle_columns_) {
      const CycleKey& key = entry.second;
      if (row.cells[entry.first].empty()) continue;
      settings.*key.field = in_column(key.name, [&] { return key.parse(row.number(entry.first)); });
    }
  }

  static Value input_value(const Pin& pin, std::string_view text, Script::Step& step) {
    const Role role = pin.role;
    if (pin.is_flag) return Value::of(parse_whole(text, 0, 1) == 1);
    if (role == Role::kNbhood) return nbhood_value(text, step);
    if (text.empty()) {
      if (role == Role::kB && step.op != Op::kWrite) return kZero;
      throw UserError("no value; give a number from 0 to 1");
    }
    const Value value = parse_value(text);
    if (role == Role::kB && step.op == Op::kRead && !value.is_zero()) {
      throw UserError("a read drives no taste; leave it empty, or make this row a write");
    }
    return value;
  }

  static Value nbhood_value(std::string_view text, Script::Step& step) {
    if (text.empty()) return Value::of(step.op == Op::kWrite);
    step.hold_nbhood = lower_case(text) == "hold";
    try {
      return Value::of(step.hold_nbhood || parse_whole(text, 0, 1) == 1);
    } catch (const UserError&) {
      throw UserError("{} is not 0, 1 or hold", in_quotes(text));
    }
  }

  Script& script_;
  const ScriptFormat& format_;
  std::unordered_map<std::string, std::size_t> columns_;
  std::optional<std::size_t> op_column_;
  std::vector<std::optional<std::size_t>> pin_columns_;
  std::vector<std::pair<std::size_t, CycleKey>> cycle_columns_;
};

Script::Script(const TextFile& file, const ScriptFormat& format)
    : file_name_(file.name), has_op_(format.has_op) {
  ScriptParser parser{*this, format};
  read_csv(file,
           {column_names(format, format.pinout(reference::kMostVisuals)), is_data,
            [](const std::string& column) { return column == "comment"; }},
           [&](const CsvRow& row) { parser.take(row); });
  if (steps_.empty()) throw UserError("{}: no cycles; add a row under the header", file.name);
}

Script::Script(Pinout pinout, std::vector<Value> values)
    : has_op_(false),
      pinout_(std::move(pinout)),
      steps_(values.size() / pinout_.inputs.size()),
      values_(std::move(values)) {}

void Script::fit_visuals(const ScriptFormat& format, std::size_t count) {
  const auto old_count = static_cast<std::ptrdiff_t>(visual_count_);
  std::vector<Value> values;
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    const std::span<const Value> row = inputs(step);
    for (std::size_t i = 0; i < count; ++i) values.push_back(row[i % visual_count_]);
    values.insert(values.end(), row.begin() + old_count, row.end());
  }
  values_ = std::move(values);
  pinout_ = format.pinout(visual_count_ = count);
}

std::span<const Value> Script::inputs(std::size_t step) const {
  const std::size_t width = pinout_.inputs.size();
  return std::span{values_}.subspan(step * width, width);
}

}  // namespace frogsim::frog
