#pragma once

#include <functional>
#include <string>
#include <vector>

#include "src/results/findings.h"
#include "src/results/table.h"
#include "testbench/kit/statistics.h"

namespace sc_core {
class sc_module;
}

namespace frogsim::kit {

/// What GTKWave and the report show first.
struct Layout {
  struct Group {
    std::string title;
    /// Globs for traces, without the top module's name. Elements of a vector `u` are `u_0`...
    std::vector<std::string> patterns;
    bool as_digits = false;  ///< Numbers are written out, and not drawn as graphs.
  };

  std::vector<Group> groups;
  Time screen;  ///< How much of the run fits on the screen.
};

/// One run of a machine: its circuit, held in an OnKernel, and what drives and watches that.
class Bench {
 public:
  using RowSink = std::function<void(const Row&)>;

  virtual ~Bench() = default;

  virtual sc_core::sc_module& top() = 0;
  virtual Layout layout() const = 0;
  virtual std::vector<Column> columns() const = 0;
  /// The most steps that the run can take.
  virtual std::size_t step_limit() const = 0;

  /// Nonzero if the first column numbers the rows, and not the steps: then the most rows.
  virtual std::size_t row_limit() const { return 0; }

  virtual bool is_over() const = 0;
  /// Simulates one tick, pattern or the like, with any number of result rows. Ctrl-C waits for it.
  virtual void step(const RowSink& emit, Findings& findings) = 0;

  // These three tell of the run so far, which may have been interrupted before its first step.
  virtual Figures figures() const = 0;
  /// Tables to follow the rows.
  virtual std::vector<Table> summary() const = 0;
  /// An SVG document.
  virtual std::string plot() const = 0;
};

/// Runs to the end, and gives the figures. To them it adds `findings`, the number of failures.
Figures measure(
    Bench& bench, const Bench::RowSink& emit = [](const Row& /*row*/) {});

}  // namespace frogsim::kit
