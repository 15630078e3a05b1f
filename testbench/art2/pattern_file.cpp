#include "testbench/art2/pattern_file.h"

#include <map>
#include <optional>

#include "src/config/csv_reader.h"
#include "src/support/quantities.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim::art2 {
namespace {

constexpr double kLargestInput = 1e9;

/// Where each column is in a row.
struct Places {
  std::size_t name = 0;
  std::vector<std::size_t> inputs;
  std::optional<std::size_t> learning;
};

std::string input_name(std::size_t number) { return "in" + std::to_string(number); }

/// "in 3" and "in03" count too, since to ignore one would silently narrow every pattern.
bool looks_like_an_input(const std::string& column) {
  return column.size() > 2 && column.starts_with("in") &&
         column.find_first_not_of("0123456789 _-", 2) == std::string::npos;
}

Places read_header(const std::vector<std::string>& columns, std::vector<std::string>& ignored) {
  std::map<std::string, std::size_t> unread;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!columns[i].empty() && !unread.emplace(columns[i], i).second)
      throw UserError("two columns are named {}; rename or remove one", in_quotes(columns[i]));
  }
  const auto take = [&](const std::string& column) {
    const auto entry = unread.extract(column);
    return entry.empty() ? std::nullopt : std::optional{entry.mapped()};
  };
  const auto name = take("pattern");
  if (!name) {
    throw UserError("no column is named pattern; {}",
                    hint("pattern", columns, "add one, with a name for each row"));
  }
  Places places{*name, {}, take("learning")};
  while (const auto place = take(input_name(places.inputs.size()))) places.inputs.push_back(*place);
  std::vector<std::string> wanted{input_name(places.inputs.size())};
  if (!places.learning) wanted.emplace_back("learning");
  for (const auto& [column, place] : unread) {
    if (looks_like_an_input(column)) {
      throw UserError("there is a column {} but no {}; name the inputs in0, in1 and so on",
                      in_quotes(column), input_name(places.inputs.size()));
    }
    if (!places.learning && (column.starts_with("le") || column.starts_with("lr"))) {
      throw UserError("unknown column {}; if it is meant to switch learning, name it \"learning\"",
                      in_quotes(column));
    }
    if (const auto meant = likely_meant(column, wanted))
      throw UserError("unknown column {}; the closest is {}, and notes go in \"comment\"",
                      in_quotes(column), in_quotes(*meant));
    ignored.push_back(in_quotes(column));
  }
  if (places.inputs.empty())
    throw UserError("there are no inputs; name their columns in0, in1 and so on");
  return places;
}

bool parse_learning(const std::string& cell) {
  const std::string word = lower_case(cell);
  if (word == "true" || word == "yes") return true;
  if (word == "false" || word == "no") return false;
  return located([] { return "learning takes 1 or 0"; },
                 [&] { return parse_whole(cell, 0, 1) == 1; });
}

Pattern read_row(const CsvRow& row, const Places& places) {
  const std::vector<std::string>& cells = row.cells;
  Pattern pattern{cells[places.name], {}};
  if (pattern.name.empty() || has_control_character(pattern.name) || !is_utf8(pattern.name))
    throw UserError("the pattern needs a name, on one line, not {}", in_quotes(pattern.name));
  for (const std::size_t place : places.inputs) {
    const auto column = [&] { return input_name(pattern.values.size()); };
    if (cells[place].empty()) throw UserError("{} is empty; write 0 for no input", column());
    pattern.values.push_back(
        located(column, [&] { return parse_real(row.number(place), 0, kLargestInput); }));
  }
  if (places.learning) pattern.learning = parse_learning(cells[*places.learning]);
  return pattern;
}

}  // namespace

PatternFile read_patterns(const TextFile& file) {
  PatternFile read;
  std::optional<Places> places;
  const CsvFormat format{{"pattern", "in0", "in1", "learning"},
                         [](std::string_view cell) { return number_in(cell).has_value(); },
                         [](const std::string& column) {
                           return column != "learning" && !looks_like_an_input(column);
                         }};
  read_csv(file, format, [&](const CsvRow& row) {
    if (places) {
      read.patterns.push_back(read_row(row, *places));
    } else {
      places = read_header(row.cells, read.ignored_columns);
    }
  });
  if (read.patterns.empty())
    throw UserError("{}: there are no patterns; add a row below the header", file.name);
  return read;
}

}  // namespace frogsim::art2
