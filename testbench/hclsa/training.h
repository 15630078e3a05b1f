#pragma once

#include <vector>

#include "modules/hclsa/hierarchy.h"
#include "testbench/hclsa/conditions.h"
#include "testbench/hclsa/interaction.h"
#include "testbench/kit/bench.h"
#include "testbench/kit/on_kernel.h"

namespace frogsim::hclsa {

/// One run. A step is a trial at any height, since one interaction may last for millions.
class Training final : public kit::Bench {
 public:
  Training(const Conditions& conditions, std::uint64_t seed);

  sc_core::sc_module& top() override { return *hierarchy_; }
  kit::Layout layout() const override;
  std::vector<Column> columns() const override;
  std::size_t row_limit() const override {
    return static_cast<std::size_t>(conditions_.interactions);
  }
  std::size_t step_limit() const override {
    return static_cast<std::size_t>(conditions_.trial_limit);
  }
  bool is_over() const override { return is_complete() || trials_ == conditions_.trial_limit; }
  void step(const RowSink& emit, Findings& findings) override;
  kit::Figures figures() const override;
  std::vector<Table> summary() const override { return {}; }
  std::string plot() const override;

  const std::vector<Interaction>& history() const { return history_; }
  /// At the end of the last trial.
  Time elapsed() const { return elapsed_; }

 private:
  bool is_complete() const { return std::ssize(history_) == conditions_.interactions; }
  void end_interaction(const RowSink& emit);

  Conditions conditions_;
  kit::OnKernel<Hierarchy> hierarchy_;
  std::vector<Interaction> history_;
  std::int64_t trials_ = 0, trials_before_interaction_ = 0;
  Time elapsed_{};
};

}  // namespace frogsim::hclsa
