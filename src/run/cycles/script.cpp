#include "src/run/cycles/script.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "src/config/csv_reader.h"
#include "src/support/quantities.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostListed = 20;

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

class ScriptParser {
 public:
  ScriptParser(Script& script, const ScriptFormat& format) : script_(script), format_(format) {}

  void take(const CsvRow& row) { columns_.empty() ? take_header(row.cells) : take_row(row); }

 private:
  void take_header(const std::vector<std::string>& names) {
    if (format_.pinout) script_.pinout = format_.pinout(names);
    const std::vector<std::string> known = column_names(script_.pinout, format_);
    const std::unordered_set<std::string_view> allowed{known.begin(), known.end()};
    for (std::size_t column = 0; column < names.size(); ++column) {
      const std::string& name = names[column];
      if (name.empty()) continue;
      if (!columns_.emplace(name, column).second)
        throw UserError("column {} appears twice; remove one", in_quotes(name));
      if (allowed.contains(name)) continue;
      const auto listed = std::span{known}.first(std::min(known.size() - 1, kMostListed));
      throw UserError("unknown column {}; {}, and notes go in \"comment\"", in_quotes(name),
                      hint(name, known,
                           fmt::format("it takes {}{}", fmt::join(listed, ", "),
                                       listed.size() + 1 < known.size() ? " and others" : "")));
    }
    if (!script_.pinout.ops.empty()) op_column_ = required("op", "op");
    const std::vector<std::string> inputs = input_columns(script_.pinout);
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

  std::optional<std::size_t> find(std::string_view name) const {
    const auto column = columns_.find(std::string{name});
    return column == columns_.end() ? std::nullopt : std::optional{column->second};
  }

  std::size_t required(std::string_view name, std::string_view shown) const {
    if (const auto column = find(name)) return *column;
    throw UserError("the header lacks the column {}; add it", in_quotes(shown));
  }

  void take_row(const CsvRow& csv) {
    const auto in_column = [](std::string_view name, auto read) {
      return located([&] { return fmt::format("column {}", name); }, read);
    };
    ScriptRow& row = script_.rows.emplace_back(ScriptRow{csv.line});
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
  std::optional<std::size_t> op_column_;
  std::vector<std::optional<std::size_t>> pin_columns_;
  std::vector<std::pair<std::size_t, std::size_t>> cycle_columns_;  ///< Each with its key.
};

}  // namespace

Value parse_cell(std::string_view text) {
  if (text.empty()) throw UserError("no value; give a number from 0 to 1");
  return parse_value(text);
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
           {column_names(format.widest, format), is_data,
            [](const std::string& column) { return column == "comment"; }},
           [&](const CsvRow& row) { parser.take(row); });
  if (script.rows.empty()) throw UserError("{}: no cycles; add a row under the header", file.name);
  return script;
}

}  // namespace frogsim
