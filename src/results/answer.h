#pragma once

#include <string>
#include <utility>
#include <vector>

#include "src/results/findings.h"
#include "src/results/result_writer.h"
#include "src/results/table.h"
#include "src/support/output_file.h"
#include "src/support/text_file.h"

namespace frogsim {

/// The result of any verb but `run`, ready for any format.
struct Answer {
  std::string title{};
  std::string lead{};  ///< Text to read before the tables.
  /// CSV gives the first alone.
  std::vector<Table> tables{};
  std::string conclusion{};
  /// For JSON, which cannot use the text.
  std::vector<std::pair<std::string, Cell>> facts{};
  bool ok = true;  ///< Nothing that was checked failed.
  /// It maps or counts failures, so they leave the exit status alone.
  bool is_measurement = false;
  bool is_undecided = false;
  std::string plot{};   ///< SVG, if there is one.
  std::string shard{};  ///< JSON that lets this answer be merged with others.
  /// Files that the text speaks of, for the caller to write.
  std::vector<TextFile> files{};
  bool has_caveats = false;
  std::vector<Table> plot_tables{};  ///< The plot in figures, for a page to put under it.

  /// Something that limits what the whole answer is worth, which every format must then tell.
  void add_caveat(std::string_view kind, const std::string& what) {
    conclusion.insert(0, fmt::format("Note: {}.\n", what));
    facts.emplace_back(kind, what);
    has_caveats = true;
  }

  /// Something could be shown neither right nor wrong, so this is no pass.
  void leave_undecided(const Finding& gap) {
    conclusion += fmt::format("UNDECIDED: {}\n     Try: {}\n", gap.what, gap.advice);
    facts.emplace_back(gap.kind, gap.what);
    is_undecided = true;
  }
};

void print_text(OutputFile& out, const Answer& answer);
void print_csv(OutputFile& out, const Table& table);
void print_json(OutputFile& out, const Answer& answer, const Provenance& provenance = {});

}  // namespace frogsim
