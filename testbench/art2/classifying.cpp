#include "testbench/art2/classifying.h"

#include <fmt/format.h>

#include <set>

#include "src/support/text.h"
#include "testbench/art2/groupings.h"
#include "testbench/art2/plot.h"
#include "testbench/art2/presenter.h"
#include "testbench/art2/reference.h"

namespace frogsim::art2 {
namespace {

using enum Column::Type;

Cell node_cell(Node node) { return node == kNoNode ? Cell{} : Cell{std::int64_t{node}}; }

/// `numbers` may be missing, and their cells are then empty.
void append(Row& row, const Vector& numbers, std::size_t count) {
  const std::size_t end = row.size() + count;
  row.insert(row.end(), numbers.begin(), numbers.end());
  row.resize(end);
}

std::string describe(const Result& result) {
  if (result.outcome != Outcome::kCategory) return trace_text(result.outcome);
  return fmt::format("{} with reset {:d}",
                     result.winner == kNoNode ? "no node" : fmt::format("node {}", result.winner),
                     result.reset);
}

std::string difference(const Result& result, const Result& expected) {
  if (describe(result) != describe(expected))
    return fmt::format("gave {}, and should give {}", describe(result), describe(expected));
  return fmt::format("gave a match, score or weight that is out by {:.3f}",
                     largest_gap(result, expected));
}

class Classifying final : public kit::Bench {
 public:
  Classifying(const Conditions& conditions, std::shared_ptr<const std::vector<Pattern>> patterns)
      : traits_(conditions.traits),
        detail_(conditions.detail),
        patterns_(std::move(patterns)),
        presenter_(traits_),
        reference_(traits_),
        groupings_(conditions),
        plot_(traits_) {}

  sc_core::sc_module& top() override { return presenter_.network(); }

  kit::Layout layout() const override {
    return {{{"control", {"input.label", "sequencer.phase", "sequencer.outcome"}},
             {"search",
              {"f2.winner", "f2.barred", "match.normr", "match.reset", "sequencer.reset_flag"},
              /*as_digits=*/true},
             {"F1 p", {"f1.held.p_*"}},
             {"F1 u", {"f1.held.u_*"}}},
            60 * traits_.period};
  }

  std::vector<Column> columns() const override {
    std::size_t widest = 0;
    for (const Pattern& pattern : *patterns_)
      widest = std::max(widest, display_width(pattern.name));
    std::vector<Column> all{{"step", kCount, 6},   {"pattern", kText, widest},
                            {"winner", kCount, 3}, {"normr", kReal, 4},
                            {"reset", kCount, 1},  {"outcome", kText, 11},
                            {"leader", kCount, 3}, {"art1", kCount, 3}};
    if (!detail_) return all;
    for (std::size_t i = 0; i < traits_.width; ++i)
      all.push_back({fmt::format("z{}", i), kReal, 5});
    for (Node node = 0; node < traits_.categories; ++node)
      all.push_back({fmt::format("f2_{}", node), kReal, 5});
    return all;
  }

  std::size_t step_limit() const override { return patterns_->size(); }
  bool is_over() const override { return shown_ == patterns_->size(); }

  void step(const RowSink& emit, Findings& findings) override {
    const Pattern& pattern = patterns_->at(shown_++);
    const Result result = presenter_.present(pattern);
    check(pattern, result, findings);
    plot_.add(pattern, result);
    if (result.winner != kNoNode) winners_.insert(result.winner);
    if (result.reset) ++resets_;
    const Groupings::Member member = groupings_.add(pattern, result);
    Row row{count_cell(shown_),       pattern.name,
            node_cell(result.winner), result.outcome == Outcome::kNull ? Cell{} : result.normr,
            result.reset ? 1 : 0,     trace_text(result.outcome),
            node_cell(member.leader), node_cell(member.art1)};
    if (detail_) {
      append(row, result.down, traits_.width);
      append(row, result.scores, static_cast<std::size_t>(traits_.categories));
    }
    emit(row);
  }

  kit::Figures figures() const override {
    if (shown_ == 0) return {};
    const auto percent = [this](double count) { return 100 * count / static_cast<double>(shown_); };
    return {{"percent_correct", percent(correct_)},
            {"percent_right_winner", percent(right_winners_)},
            {"categories", static_cast<double>(winners_.size())},
            {"resets", resets_}};
  }

  std::vector<Table> summary() const override {
    using Member = Groupings::Member;
    Table table{"groupings",
                "The patterns, grouped at their first showing",
                text_columns({"method", "groups"}),
                {{"ART2", groupings_.text(&Member::art2)},
                 {"Leader", groupings_.text(&Member::leader)},
                 {"ART1", groupings_.text(&Member::art1)}}};
    if (const std::string strays = groupings_.strays(); !strays.empty())
      table.rows.push_back({"ART2, only an unused node", strays});
    return {table};
  }

  std::string plot() const override { return plot_.svg(); }

 private:
  void check(const Pattern& pattern, const Result& result, Findings& findings) {
    const auto finding = [&](std::string_view kind, const std::string& what, std::string advice) {
      return Finding{kind,
                     kit::now(),
                     "art2",
                     in_quotes(pattern.name) + ' ' + what,
                     std::move(advice),
                     fmt::format("presentation {}", shown_)};
    };
    const Result expected = reference_.present(pattern);
    if (result.outcome == expected.outcome && result.winner == expected.winner) ++right_winners_;
    if (!agree(result, expected)) {
      findings.fail(finding("mismatch", difference(result, expected),
                            fmt::format("make art2.period at least {}, the delay along a pass",
                                        to_string(traits_.delays.along_a_pass()))));
      return;
    }
    ++correct_;
    if (result.outcome == Outcome::kNull) {
      findings.note("null", [&] {
        return finding({}, "has no element above theta once it is scaled to unit length",
                       "lower art2.theta; n equal inputs need it below 1/sqrt(n)");
      });
    } else if (result.outcome == Outcome::kNoCategory) {
      findings.note("no-category", [&] {
        return finding({}, "matched no node", "raise art2.categories, or lower art2.rho");
      });
    }
  }

  Traits traits_;
  bool detail_;
  std::shared_ptr<const std::vector<Pattern>> patterns_;
  Presenter presenter_;
  Reference reference_;
  Groupings groupings_;
  Plot plot_;
  std::set<Node> winners_;
  std::size_t shown_ = 0;
  int correct_ = 0, right_winners_ = 0, resets_ = 0;
};

}  // namespace

std::unique_ptr<kit::Bench> classifying(const Conditions& conditions,
                                        std::shared_ptr<const std::vector<Pattern>> patterns) {
  return std::make_unique<Classifying>(conditions, std::move(patterns));
}

}  // namespace frogsim::art2
