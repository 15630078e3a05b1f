#include "src/formats/csv_reader.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "src/formats/lines.h"
#include "src/formats/text.h"
#include "src/formats/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kMostTitleLines = 50;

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

Header find_header(const TextFile& file, std::span<const std::string> known_columns) {
  Header best{{}, ',', Lines{file.text}};
  std::ptrdiff_t most_known = 0;
  Lines lines{file.text};
  for (std::size_t tried = 0; tried < kMostTitleLines && next_row(lines); ++tried) {
    for (const char separator : {',', ';', '\t'}) {
      std::vector<std::string> cells;
      Splitter{separator}.feed(lower_case(lines.text()), cells);
      const auto known = std::ranges::count_if(cells, [&](const std::string& cell) {
        return std::ranges::find(known_columns, cell) != known_columns.end();
      });
      if (known <= most_known) continue;
      most_known = known;
      best = {{lines.number(), std::move(cells)}, separator, lines};
    }
  }
  if (most_known == 0) {
    throw UserError("{}: no header row; start with one that names the columns, from: {}",
                    file.at_line(1), fmt::join(known_columns, ", "));
  }
  return best;
}

/// Sorting a sheet can move its header down. The rows above it are no title.
void refuse_data_above(const Header& header, const TextFile& file) {
  const auto is_number = [](const std::string& cell) {
    return !cell.empty() && cell.find_first_not_of("0123456789.,") == std::string::npos;
  };
  for (Lines lines{file.text}; next_row(lines) && lines.number() < header.row.line;) {
    std::vector<std::string> cells;
    Splitter{header.separator}.feed(lines.text(), cells);
    if (cells.size() != header.row.cells.size() || std::ranges::none_of(cells, is_number)) continue;
    throw UserError(
        "{}: this looks like a row, but the header is on line {}; move the header up, or start "
        "this line with #",
        file.at_line(lines.number()), header.row.line);
  }
}

void fit_to_header(CsvRow& row, const Header& header) {
  const std::vector<std::string>& names = header.row.cells;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i].empty() || (i < names.size() && !names[i].empty())) continue;
    throw UserError(
        "cell {} holds {}, but the header names no such column{}", i + 1, in_quotes(row.cells[i]),
        header.separator == ',' ? "; a decimal comma needs quotes, or semicolons between cells"
                                : "");
  }
  row.cells.resize(names.size());
}

}  // namespace

void read_csv(const TextFile& file, std::span<const std::string> known_columns,
              const std::function<void(const CsvRow&)>& on_row,
              const std::vector<std::string>& text_columns) {
  Header header = find_header(file, known_columns);
  refuse_data_above(header, file);
  CsvRow row = header.row;
  const auto where = [&] { return file.at_line(row.line); };
  located(where, [&] { on_row(row); });

  Splitter splitter{header.separator};
  Lines& lines = header.rest;
  const std::string& first = header.row.cells[0];
  const bool starts_with_text = std::ranges::count(text_columns, first) > 0;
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
      if (std::ranges::all_of(row.cells, &std::string::empty)) return;
      fit_to_header(row, header);
      on_row(row);
    });
  }
}

}  // namespace frogsim
