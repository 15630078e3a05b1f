#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "src/results/findings.h"
#include "src/results/table.h"
#include "src/support/output_file.h"

namespace frogsim {

/// What it takes to get a result again.
struct Provenance {
  std::string command{};  ///< As it was typed.
  std::string version{};
  std::vector<std::string> settings{};  ///< Those in force, as KEY=VALUE.
  std::vector<std::string> inputs{};    ///< The files that gave the circuit and its stimulus.
};

/// How a run ended.
struct Outcome {
  std::string circuit;
  std::size_t elements = 0;
  std::size_t steps = 0;  ///< Cycles or trials.
  std::string step_noun;
  std::string limitation;            ///< What a pass does not cover, for the verdict line.
  std::optional<std::uint64_t> die;  ///< Its seed, if the delays were drawn from a tolerance.
  std::uint64_t changes = 0;
  Time simulated{};
  bool interrupted = false;
  Findings findings;

  /// Whether someone who gets only the rows must still be told how it ended.
  bool needs_telling() const {
    return !findings.ok() || interrupted || !limitation.empty() || !findings.waived().empty() ||
           std::ranges::count(findings.notes(), kBeforeTheRun, &Finding::during) > 0;
  }
};

/// Prints a run's rows as they come, and then the rest, so memory does not grow with the run.
class ResultWriter {
 public:
  virtual ~ResultWriter() = default;
  virtual void row(const Row& row) = 0;
  virtual void finish(std::span<const Table> tables, const Outcome& outcome) = 0;
};

/// Aligned tables, findings and a verdict, for people.
std::unique_ptr<ResultWriter> table_writer(OutputFile& out, std::vector<Column> columns);
/// The rows alone. Text that a spreadsheet would run as a formula gains a leading apostrophe.
std::unique_ptr<ResultWriter> csv_writer(OutputFile& out, const std::vector<Column>& columns);
/// One object with everything.
std::unique_ptr<ResultWriter> json_writer(OutputFile& out, std::vector<Column> columns,
                                          Provenance provenance);

/// "PASS: chain ran 9 cycles with..."
std::string verdict_line(const Outcome& outcome);
/// Findings, notes and the verdict, as text.
std::string describe(const Outcome& outcome);

}  // namespace frogsim
