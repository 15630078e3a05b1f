#include "testbench/kit/verbs/acceptance.h"

#include <array>

#include "src/support/text.h"
#include "testbench/kit/lab.h"
#include "testbench/kit/verbs/parallel_runs.h"

namespace frogsim::kit {
namespace {

/// Leaves an item whose runs were cut short, so that it judges nothing by a part of them.
struct Interruption {};

/// In the order of `Basis`.
constexpr std::array kBasisNames{"source", "ours", "model"};

/// Of the requirements with one basis.
struct Score {
  std::size_t met = 0, all = 0;
};

class Examiner final : public Lab {
 public:
  Examiner(const Setup& setup, Monitor& monitor) : setup_(setup), monitor_(monitor) {}

  void examine(const AcceptanceItem& item) {
    if (monitor_.should_stop()) throw Interruption{};
    item_ = item.name;
    item.check(*this);
  }

  Answer answer(bool is_whole) const {
    const auto& [source, ours, model] = scores_;
    std::string gaps;
    if (not_reproduced_ > 0) gaps += fmt::format(", {} not reproduced", not_reproduced_);
    if (not_tested_ > 0) gaps += fmt::format(", {} not tested", not_tested_);
    const char* verdict = gaps.empty() ? "PASS" : "PASS IN PART";
    if (failures_ > 0) verdict = "FAIL";
    if (!is_whole) verdict = "INTERRUPTED";
    const std::size_t passes = source.met + ours.met + model.met;
    return {.title = "Acceptance of " + setup_.machine.name,
            .tables = {table_},
            .conclusion = fmt::format(
                "{}: {} meets {} of {} of its source{}; {} of {} of our own; {} of {} against our "
                "reference model.\n",
                verdict, setup_.machine.name, source.met, counted(source.all, "claim"), gaps,
                ours.met, counted(ours.all, "figure"), model.met, counted(model.all, "check")),
            // Only passes and failures, so that their difference takes no gap for a pass.
            .facts = {{"requirements", count_cell(passes + failures_)},
                      {"failures", count_cell(failures_)},
                      {"source_claims", count_cell(source.all)},
                      {"source_claims_met", count_cell(source.met)},
                      {"not_reproduced", count_cell(not_reproduced_)},
                      {"not_tested", count_cell(not_tested_)},
                      {"own_figures", count_cell(ours.all)},
                      {"own_figures_met", count_cell(ours.met)},
                      {"model_checks", count_cell(model.all)},
                      {"model_checks_met", count_cell(model.met)}},
            .ok = failures_ == 0 && is_whole,
            .has_caveats = !gaps.empty()};
  }

  Setup setup(const std::vector<std::string>& assignments) const override {
    return setup_.with(assignments, "verify");
  }

  std::vector<Figures> in_parallel(std::size_t count,
                                   const std::function<Figures(std::size_t)>& work) override {
    monitor_.begin(count, item_ + ": run");
    std::vector<Figures> results;
    for (std::optional<Figures>& figures : parallel_runs(count, monitor_, work)) {
      if (!figures) throw Interruption{};
      results.push_back(std::move(*figures));
    }
    return results;
  }

 private:
  void record(const std::string& what, const std::string& measured, const std::string& required,
              std::optional<bool> holds, std::optional<Claim> claim) override {
    if (!claim) {
      table_.rows.push_back({"note", item_, what, measured, required, "", ""});
      return;
    }
    const auto basis = static_cast<std::size_t>(claim->basis);
    Score& score = scores_.at(basis);
    const auto enter = [&](const char* result, std::size_t& count) {
      ++score.all;
      ++count;
      table_.rows.push_back({result, item_, what, measured, required, kBasisNames.at(basis),
                             claim->is_about_learning ? "yes" : "no"});
    };
    if (!holds) {
      enter("not tested", not_tested_);
    } else if (*holds) {
      enter("pass", score.met);
    } else if (claim->may_fall_short) {
      enter("not reproduced", not_reproduced_);
    } else {
      enter("FAIL", failures_);
    }
  }

  const Setup& setup_;
  Monitor& monitor_;
  std::string item_;
  Table table_{
      "checks",
      "Acceptance",
      text_columns({"result", "item", "figure", "measured", "required", "basis", "learning"}),
      {}};
  std::array<Score, kBasisNames.size()> scores_{};
  std::size_t failures_ = 0, not_reproduced_ = 0, not_tested_ = 0;
};

}  // namespace

Answer verify(const Setup& setup, std::span<const AcceptanceItem> items, Monitor& monitor) {
  setup.load();
  Examiner examiner{setup, monitor};
  try {
    for (const AcceptanceItem& item : items) examiner.examine(item);
  } catch (const Interruption&) {
    return examiner.answer(/*is_whole=*/false);
  }
  return examiner.answer(/*is_whole=*/true);
}

}  // namespace frogsim::kit
