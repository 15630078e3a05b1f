#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/support/text_file.h"

namespace frogsim {

struct CsvRow {
  std::size_t line = 0;
  std::vector<std::string> cells;  ///< Trimmed.
  char decimal_mark = 0;           ///< 0 unless the file shows one mark, and never the other.

  /// A cell for parsing. It throws for 1,500 or 1.500, unless that mark is the file's decimal mark.
  std::string number(std::size_t column) const;
};

struct CsvFormat {
  /// The header is the early line that holds the most of these.
  std::vector<std::string> known_columns;
  /// Whether a cell could belong to a row. A line with such a cell is never passed over as a title,
  /// nor as part of a quoted cell.
  std::function<bool(std::string_view)> is_data;
  /// Whether a column, named in lower case, takes free text.
  std::function<bool(const std::string&)> takes_text;
};

/// Reads a table as spreadsheets and people save one.
///
/// The header's separator (comma, semicolon or tab) is the file's. Titles above it, empty rows and
/// lines that start with # are skipped. `on_row` gets the header first, in lower case but for a
/// known column that has capitals, then each row with as many cells. A UserError from `on_row`
/// gains the file and line.
void read_csv(const TextFile& file, const CsvFormat& format,
              const std::function<void(const CsvRow&)>& on_row);

}  // namespace frogsim
