#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/formats/text_file.h"

namespace frogsim {

struct CsvRow {
  std::size_t line = 0;
  std::vector<std::string> cells;   ///< Trimmed.
  bool has_decimal_commas = false;  ///< As the file's first rows show.

  /// A cell for parsing, where what the file has shown settles whether 1,500 is 1.5.
  std::string number(std::size_t column) const;
};

/// Reads a table as spreadsheets and people save one.
///
/// The header is the early line that holds the most `known_columns`, and its separator (comma,
/// semicolon or tab) is the file's. Titles above it, empty rows and lines that start with # are
/// skipped. `on_row` gets the header first, in lower case, then each row with as many cells.
/// A UserError from `on_row` gains the file and line. If one of `text_columns` comes first, a # may
/// start its cells.
void read_csv(const TextFile& file, std::span<const std::string> known_columns,
              const std::function<void(const CsvRow&)>& on_row,
              const std::vector<std::string>& text_columns = {"comment"});

}  // namespace frogsim
