#include "src/config/csv_reader.h"

#include <csv.h>
#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string_view>
#include <unordered_set>

#include "src/support/lines.h"
#include "src/support/quantities.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostTitleLines = 50;
constexpr std::array kSeparators{',', ';', '\t'};

using Names = std::unordered_set<std::string_view>;

/// Moves to the next line that is neither empty nor starts with #.
bool next_row(Lines& lines) {
  while (lines.next()) {
    if (const std::string_view content = trimmed(lines.text());
        !content.empty() && content[0] != '#')
      return true;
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
    for (const char separator : kSeparators) {
      std::vector<std::string> cells;
      Splitter{separator}.feed(lines.text(), cells);
      for (std::string& cell : cells) {
        if (!known_columns.contains(cell)) cell = lower_case(cell);
      }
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

bool holds_data(std::string_view line, char separator, const CsvFormat& format) {
  return std::ranges::any_of(split(line, separator), [&](std::string_view cell) {
    const bool is_quoted = cell.size() > 1 && cell.front() == '"' && cell.back() == '"';
    return format.is_data(is_quoted ? cell.substr(1, cell.size() - 2) : cell);
  });
}

/// Whether the line is a row whose first cell is a label such as #1.
bool starts_with_a_label(std::string_view line, const Header& header, const CsvFormat& format) {
  return line.starts_with('#') && is_digits(split(line, header.separator).front().substr(1)) &&
         format.takes_text(header.row.cells.front()) && holds_data(line, header.separator, format);
}

/// Sorting a sheet can move its header down, and joining two can put a wider header second.
void refuse_data_above(const Header& header, const TextFile& file, const CsvFormat& format) {
  for (Lines lines{file.text}; lines.next() && lines.number() < header.row.line;) {
    const std::string_view line = trimmed(lines.text());
    const auto is_row_with = [&](char separator) { return holds_data(line, separator, format); };
    const bool is_row = line.starts_with('#') ? starts_with_a_label(line, header, format)
                                              : std::ranges::any_of(kSeparators, is_row_with);
    if (!is_row) continue;
    throw UserError(
        "{}: this looks like a row, but the header is on line {}; move the header up, or start "
        "this line with # and a space",
        file.at_line(lines.number()), header.row.line);
  }
}

char decimal_mark_of(const Header& header) {
  if (header.separator == ',') return '.';
  std::set<char> marks;
  for (Lines lines = header.rest; marks.size() < 2 && next_row(lines);) {
    for (const std::string_view cell : split(lines.text(), header.separator)) {
      if (const char mark = sure_decimal_mark(cell)) marks.insert(mark);
    }
  }
  return marks.size() == 1 ? *marks.begin() : char{};
}

/// What a spreadsheet saves for a cell that it could not work out.
bool is_spreadsheet_error(std::string_view cell) {
  constexpr std::array kErrors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::count(kErrors, cell) > 0;
}

/// In any language such an error is one word in capitals, or nothing but #s if it is too wide to
/// show. The first cell of a row that was commented out is no such word.
bool may_be_spreadsheet_error(std::string_view cell, char separator, const CsvFormat& format) {
  const std::string_view word = cell.substr(std::min(cell.find_first_not_of('#'), cell.size()));
  return cell.size() > 1 && cell[0] == '#' && cell == upper_case(cell) &&
         cell.find(' ') == std::string_view::npos && !number_in(word) &&
         !holds_data(word, separator, format);
}

/// A line that starts with # is a comment, unless its first cell may really start so.
bool is_comment(std::string_view line, const Header& header, const CsvFormat& format) {
  if (!line.starts_with('#')) return false;
  if (starts_with_a_label(line, header, format)) return false;
  const std::vector<std::string_view> cells = split(line, header.separator);
  const bool has_data = holds_data(line, header.separator, format);
  if (has_data && format.takes_text(header.row.cells.front())) {
    throw UserError(
        "{} may be a cell, or may turn this row into a comment; put the cell in quotes, or remove "
        "the row",
        in_quotes(cells[0]));
  }
  const auto may_be_error = [&](std::string_view cell) {
    return may_be_spreadsheet_error(cell, header.separator, format);
  };
  // Only the cells beside it tell an error in another language from a remark such as #TODO!
  const bool is_row = has_data || std::ranges::count_if(cells, may_be_error) > 1;
  return !is_spreadsheet_error(cells[0]) && !(is_row && may_be_error(cells[0]));
}

/// An empty row, or a comment that a spreadsheet has quoted.
bool holds_nothing(const std::vector<std::string>& cells) {
  return cells.empty() ||
         (std::ranges::all_of(cells.begin() + 1, cells.end(), &std::string::empty) &&
          (cells[0].empty() || (cells[0][0] == '#' && !is_spreadsheet_error(cells[0]))));
}

constexpr std::string_view kCommaAdvice =
    "a decimal comma needs quotes, as does one in text, or semicolons between cells";

/// In "write,0.8,0,9" a comment column would swallow the decimals of 0,9, and nothing would show.
void refuse_split_decimal(const std::vector<std::string>& cells, std::size_t comment,
                          const CsvFormat& format) {
  if (cells[comment].empty()) return;
  if (!(is_digits(cells[comment]) || format.is_data("0," + cells[comment]) ||
        (format.is_data(cells[comment]) && number_in(cells[comment]))))
    return;
  for (std::size_t i = comment; i > 0; --i) {
    if (!is_digits(cells[i - 1]) || cells[i].empty() ||
        !format.is_data(cells[i - 1] + '.' + cells[i]))
      continue;
    throw UserError(
        "\"{},{}\" may be one number, since the comment is the number {}; {}. If it is two cells, "
        "start the comment with a word",
        cells[i - 1], cells[i], cells[comment], kCommaAdvice);
  }
}

void fit_to_header(CsvRow& row, const Header& header) {
  const std::vector<std::string>& names = header.row.cells;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i].empty() || (i < names.size() && !names[i].empty())) continue;
    throw UserError("cell {} holds {}, but the header names no such column; {}", i + 1,
                    in_quotes(row.cells[i]),
                    header.separator == ',' ? kCommaAdvice : "name it, or empty it");
  }
  row.cells.resize(names.size());
}

/// Reads on for as long as a quoted cell does.
void read_cells(Splitter& splitter, Header& header, const CsvFormat& format,
                std::vector<std::string>& cells) {
  Lines& lines = header.rest;
  while (!splitter.feed(lines.text(), cells)) {
    if (splitter.met_a_stray_quote()) {
      throw UserError(
          "a quote is out of place in this row; put the whole cell in quotes, and double any "
          "inside it");
    }
    if (!lines.next()) throw UserError("a quote opens here and never closes");
    if (holds_data(lines.text(), header.separator, format)) {
      throw UserError(
          "a quote opens here and would swallow line {}, which looks like a row; close or remove "
          "the quote",
          lines.number());
    }
  }
}

}  // namespace

std::string CsvRow::number(std::size_t column) const {
  return with_decimal_point(cells[column], decimal_mark);
}

void read_csv(const TextFile& file, const CsvFormat& format,
              const std::function<void(const CsvRow&)>& on_row) {
  std::optional<Header> found =
      find_header(file, {format.known_columns.begin(), format.known_columns.end()});
  if (!found) {
    throw UserError(
        "{}: no header row; start with one that names the columns, between commas, semicolons or "
        "tabs, from: {}",
        file.at_line(1), fmt::join(format.known_columns, ", "));
  }
  Header& header = *found;
  refuse_data_above(header, file, format);
  CsvRow row = header.row;
  row.decimal_mark = decimal_mark_of(header);
  const auto where = [&] { return file.at_line(row.line); };
  located(where, [&] { on_row(row); });

  Splitter splitter{header.separator};
  const auto comment = static_cast<std::size_t>(std::ranges::find(header.row.cells, "comment") -
                                                header.row.cells.begin());
  while (header.rest.next()) {
    row.line = header.rest.number();
    row.cells.clear();
    located(where, [&] {
      const std::string_view line = trimmed(header.rest.text());
      if (line.empty() || is_comment(line, header, format)) return;
      read_cells(splitter, header, format, row.cells);
      if (holds_nothing(row.cells)) return;
      fit_to_header(row, header);
      on_row(row);
      if (header.separator == ',' && comment < row.cells.size())
        refuse_split_decimal(row.cells, comment, format);
    });
  }
}

}  // namespace frogsim
