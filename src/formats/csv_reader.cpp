#include "src/formats/csv_reader.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <unordered_set>

#include "src/formats/lines.h"
#include "src/formats/quantities.h"
#include "src/formats/text.h"
#include "src/formats/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostTitleLines = 50;
constexpr std::size_t kRowsSampled = 1000;

using Names = std::unordered_set<std::string_view>;

/// A spreadsheet's #DIV/0!, #N/A or #### in the first cell is a broken row, not a comment.
bool is_comment(std::string_view line) {
  const std::string_view cell = line.substr(0, line.find_first_of(",;\t"));
  const bool is_error =
      cell == "#N/A" ||
      (cell.size() < line.size() && cell.size() > 2 &&
       cell.find_first_not_of('#') == std::string_view::npos) ||
      (cell.find(' ') == std::string_view::npos && (cell.ends_with('!') || cell.ends_with('?')));
  return !is_error;
}

/// In a first column of free text, # may start a cell. Then `separator` tells a row from a comment.
bool next_row(Lines& lines, std::optional<char> separator = {}) {
  while (lines.next()) {
    const std::string_view content = trimmed(lines.text());
    if (separator && content.find(*separator) != std::string_view::npos) return true;
    if (!content.empty() && !(content[0] == '#' && is_comment(content))) return true;
  }
  return false;
}

/// libcsv, fed a line at a time so that each row knows its line.
class Splitter {
 public:
  explicit Splitter(char separator) {
    csv_init(&parser_, CSV_STRICT);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
  }
  Splitter(const Splitter&) = delete;
  ~Splitter() { csv_free(&parser_); }

  /// Adds a line to `cells`. False if a quoted cell runs on into the next line.
  bool feed(std::string_view line, std::vector<std::string>& cells) {
    cells_ = &cells;
    row_ended_ = false;
    for (const std::string_view piece : {line, std::string_view{"\n"}}) {
      csv_parse(&parser_, piece.data(), piece.size(), &add_cell, &end_row, this);
    }
    return row_ended_ && !met_a_stray_quote();
  }

  bool met_a_stray_quote() { return csv_error(&parser_) != CSV_SUCCESS; }

 private:
  static void add_cell(void* text, std::size_t size, void* self) {
    static_cast<Splitter*>(self)->cells_->emplace_back(
        trimmed({static_cast<const char*>(text), size}));
  }
  static void end_row(int /*terminator*/, void* self) {
    static_cast<Splitter*>(self)->row_ended_ = true;
  }

  csv_parser parser_{};
  std::vector<std::string>* cells_ = nullptr;
  bool row_ended_ = false;
};

struct Header {
  CsvRow row;
  char separator = ',';
  Lines rest;
};

/// Each counts once, or a row of 1s would outdo the header of inputs that are named 1, 2 and 3.
std::size_t count_known(const std::vector<std::string>& cells, const Names& known) {
  Names found;
  for (const std::string& cell : cells) {
    if (known.contains(cell)) found.insert(cell);
  }
  return found.size();
}

std::optional<Header> find_header(const TextFile& file, const Names& known_columns) {
  std::optional<Header> best;
  std::size_t most_known = 0;
  Lines lines{file.text};
  for (std::size_t tried = 0; tried < kMostTitleLines && next_row(lines); ++tried) {
    for (const char separator : {',', ';', '\t'}) {
      std::vector<std::string> cells;
      Splitter{separator}.feed(lower_case(lines.text()), cells);
      const std::size_t known = count_known(cells, known_columns);
      if (known <= most_known) continue;
      most_known = known;
      best = {{lines.number(), std::move(cells)}, separator, lines};
    }
    if (most_known == known_columns.size()) break;
  }
  return best;
}

bool is_digits(std::string_view cell) {
  return !cell.empty() && cell.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Sorting a sheet can move its header down, and joining two can put a wider header second. The
/// rows above it are no title.
void refuse_data_above(const Header& header, const TextFile& file) {
  const auto is_number = [](const std::string& cell) {
    return cell.find_first_of("0123456789") < 2 &&
           cell.find_first_not_of("0123456789.,%eE+-") == std::string::npos &&
           std::ranges::count(cell, '-') < 2 &&
           std::ranges::count(cell, '.') < 2;  // As a date has.
  };
  for (Lines lines{file.text}; next_row(lines) && lines.number() < header.row.line;) {
    std::vector<std::string> cells;
    Splitter{header.separator}.feed(lines.text(), cells);
    const auto numbers = std::ranges::count_if(cells, is_number);
    const bool is_as_wide = cells.size() == header.row.cells.size();
    // A title may hold a year and a serial number, but hardly two values of a wire.
    const auto values = std::ranges::count_if(cells, [&](const std::string& cell) {
      return is_number(cell) && (cell == "1" || cell.find_first_of("0.,") == 0);
    });
    const bool is_mostly_numbers = values > 1 && 2 * numbers >= std::ssize(cells);
    if (numbers == 0 || !(is_as_wide || is_mostly_numbers)) continue;
    throw UserError(
        "{}: this looks like a row, but the header is on line {}; move the header up, or start "
        "this line with #",
        file.at_line(lines.number()), header.row.line);
  }
}

bool shows_decimal_commas(const Header& header) {
  if (header.separator == ',') return false;
  Lines lines = header.rest;
  for (std::size_t row = 0; row < kRowsSampled && next_row(lines); ++row) {
    if (std::ranges::any_of(split(lines.text(), header.separator), has_decimal_comma)) return true;
  }
  return false;
}

/// An empty row, or a comment that a spreadsheet has quoted or padded.
bool holds_nothing(const std::vector<std::string>& cells) {
  return cells.empty() ||
         (std::ranges::all_of(cells.begin() + 1, cells.end(), &std::string::empty) &&
          (cells[0].empty() || (cells[0][0] == '#' && is_comment(cells[0]))));
}

void fit_to_header(CsvRow& row, const Header& header, bool ends_with_text) {
  const std::vector<std::string>& names = header.row.cells;
  const std::string_view advice =
      header.separator == ','
          ? "a decimal comma needs quotes, as does one in text, or semicolons between cells"
          : "name it, or empty it";
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i].empty() || (i < names.size() && !names[i].empty())) continue;
    throw UserError("cell {} holds {}, but the header names no such column; {}", i + 1,
                    in_quotes(row.cells[i]), advice);
  }
  // In "write,1,0,9," a comment column would swallow the decimals of 0,9.
  const std::size_t last = names.size() - 1;
  if (ends_with_text && header.separator == ',' && row.cells.size() > names.size() && last > 0 &&
      is_digits(row.cells[last]) && is_digits(row.cells[last - 1])) {
    throw UserError("this row has more cells than the header, and \"{},{}\" may be one number; {}",
                    row.cells[last - 1], row.cells[last], advice);
  }
  row.cells.resize(names.size());
}

}  // namespace

std::string CsvRow::number(std::size_t column) const {
  return has_decimal_commas ? with_decimal_point(cells[column]) : cells[column];
}

void read_csv(const TextFile& file, std::span<const std::string> known_columns,
              const std::function<void(const CsvRow&)>& on_row,
              const std::vector<std::string>& text_columns) {
  std::optional<Header> found = find_header(file, {known_columns.begin(), known_columns.end()});
  if (!found) {
    throw UserError(
        "{}: no header row; start with one that names the columns, between commas, semicolons or "
        "tabs, from: {}",
        file.at_line(1), fmt::join(known_columns, ", "));
  }
  Header& header = *found;
  refuse_data_above(header, file);
  CsvRow row = header.row;
  row.has_decimal_commas = shows_decimal_commas(header);
  const auto where = [&] { return file.at_line(row.line); };
  located(where, [&] { on_row(row); });

  Splitter splitter{header.separator};
  Lines& lines = header.rest;
  const bool starts_with_text = std::ranges::count(text_columns, header.row.cells.front()) > 0;
  const bool ends_with_text = std::ranges::count(text_columns, header.row.cells.back()) > 0;
  while (next_row(lines, starts_with_text ? std::optional{header.separator} : std::nullopt)) {
    row.line = lines.number();
    row.cells.clear();
    located(where, [&] {
      while (!splitter.feed(lines.text(), row.cells)) {
        if (splitter.met_a_stray_quote()) {
          throw UserError(
              "a quote is out of place in this row; put the whole cell in quotes, and double any "
              "inside it");
        }
        if (!lines.next()) throw UserError("a quote opens here and never closes");
      }
      if (holds_nothing(row.cells)) return;
      fit_to_header(row, header, ends_with_text);
      on_row(row);
    });
  }
}

}  // namespace frogsim
