#include <algorithm>
#include <map>
#include <utility>

#include "src/results/answer.h"
#include "src/results/result_writer.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::size_t kShownPerKind = 3;
constexpr std::size_t kWidestLastRule = 30;
constexpr std::size_t kWidestValue = 2 + Value::kDecimals;

class AlignedRows {
 public:
  AlignedRows(OutputFile& out, std::vector<Column> columns)
      : out_(out), columns_(std::move(columns)) {
    Row names;
    Row rules;
    for (Column& column : columns_) {
      if (column.type == Column::Type::kValue && column.widest == 0) column.widest = kWidestValue;
      column.widest = std::max(column.widest, display_width(column.name));
      names.emplace_back(column.name);
      rules.emplace_back(std::string(column.widest, '-'));
    }
    print(names);
    print(rules);
  }

  void print(const Row& row) {
    std::size_t end = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string text = columns_[i].text(row[i]);
      const std::size_t width =
          std::holds_alternative<std::string>(row[i]) ? display_width(text) : text.size();
      const std::size_t padding = columns_[i].widest - std::min(columns_[i].widest, width);
      const std::size_t start = end + (columns_[i].is_right_aligned() ? padding : 0);
      end += text.size() + padding + 2;
      if (end > line_.size()) line_.resize(end, ' ');
      // Not by a call of memmove, which takes longer than these few letters.
      for (std::size_t k = 0; k < text.size(); ++k) line_[start + k] = text[k];
    }
    const std::size_t length = line_.find_last_not_of(' ', end) + 1;
    line_[length] = '\n';
    out_.write({line_.data(), length + 1});
    std::ranges::fill(line_, ' ');
  }

 private:
  OutputFile& out_;
  std::vector<Column> columns_;
  std::string line_ = " ";  ///< Blank between rows.
};

void print_table(OutputFile& out, const Table& table) {
  std::vector<Column> columns = table.columns;
  for (const Row& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      // The last column's text may run on, so that its rule does not wrap.
      const std::size_t width = display_width(columns[i].text(row[i]));
      columns[i].widest = std::max(columns[i].widest,
                                   i + 1 < row.size() ? width : std::min(width, kWidestLastRule));
    }
  }
  out.print("{}\n\n", table.title);
  AlignedRows rows{out, std::move(columns)};
  for (const Row& row : table.rows) rows.print(row);
}

class TableWriter : public ResultWriter {
 public:
  TableWriter(OutputFile& out, std::vector<Column> columns)
      : out_(out), rows_(out, std::move(columns)) {}

  void row(const Row& row) override { rows_.print(row); }

  void finish(std::span<const Table> tables, const Outcome& outcome) override {
    for (const Table& table : tables) {
      out_.write("\n");
      print_table(out_, table);
    }
    out_.print("\n{}", describe(outcome));
  }

 private:
  OutputFile& out_;
  AlignedRows rows_;
};

std::string describe(std::string_view label, const std::vector<Finding>& findings) {
  std::string text;
  std::map<std::string_view, std::size_t> seen;
  for (const Finding& finding : findings) {
    if (++seen[finding.kind] > kShownPerKind) continue;
    text += fmt::format("{} {} ({}): {} [{}{}]\n     {}\n", label, to_string(finding.time),
                        finding.during, finding.element, finding.kind,
                        finding.count > 1 ? fmt::format(", {} times", finding.count) : "",
                        finding.what);
    if (!finding.advice.empty()) text += fmt::format("     Try: {}\n", finding.advice);
  }
  for (const auto& [kind, count] : seen) {
    if (count <= kShownPerKind) continue;
    text += fmt::format("{} {} at {} too; --format json lists them all\n", label, kind,
                        counted(count - kShownPerKind, "other element"));
  }
  return text.empty() ? text : text + '\n';
}

}  // namespace

std::unique_ptr<ResultWriter> table_writer(OutputFile& out, std::vector<Column> columns) {
  return std::make_unique<TableWriter>(out, std::move(columns));
}

void print_text(OutputFile& out, const Answer& answer) {
  if (!answer.lead.empty()) out.print("{}\n", answer.lead);
  for (const Table& table : answer.tables) {
    if (table.rows.empty() || table.is_for_machines) continue;
    print_table(out, table);
    out.write("\n");
  }
  out.write(answer.conclusion);
}

std::string describe(const Outcome& outcome) {
  return describe("note", outcome.findings.notes()) +
         describe("UNDECIDED", outcome.findings.undecided()) +
         describe("FAIL", outcome.findings.failures()) + verdict_line(outcome) + '\n';
}

std::string verdict_line(const Outcome& outcome) {
  const Findings& findings = outcome.findings;
  const char* verdict = findings.ok() ? "PASS" : (findings.has_failed() ? "FAIL" : "UNDECIDED");
  return fmt::format(
      "{}: {} ran {} with {} ({}, {} in {}){}{}", outcome.interrupted ? "INTERRUPTED" : verdict,
      outcome.circuit, counted(outcome.steps, outcome.step_noun),
      counted(findings.failures().size(), "finding") +
          (findings.waived().empty() ? ""
                                     : fmt::format(" and {} waived", findings.waived().size())),
      counted(outcome.elements, "element"), counted(outcome.changes, "change"),
      to_string(outcome.simulated),
      outcome.die ? fmt::format(", for the one die of seed {}", *outcome.die) : "",
      outcome.limitation.empty() ? "" : "; " + outcome.limitation);
}

}  // namespace frogsim
