#include "testbench/hclsa/training.h"

#include <fmt/format.h>

#include <stdexcept>

#include "testbench/hclsa/learning_plot.h"

namespace frogsim::hclsa {

Training::Training(const Conditions& conditions, std::uint64_t seed)
    : conditions_(conditions), hierarchy_("hclsa", conditions.traits, seed) {}

kit::Layout Training::layout() const {
  kit::Layout layout{};
  const int top = conditions_.traits.levels - 1;
  for (int height = top; height >= 0; --height) {
    const std::string caller = height == top ? "environment" : fmt::format("link{}", height);
    const std::string level = fmt::format("level{}", height);
    layout.groups.push_back({fmt::format("height {}", height),
                             {caller + ".request", level + ".controller.done", caller + ".goal",
                              level + ".selector.choice", level + ".displacement.so_far",
                              fmt::format("judge{}.error", height), level + ".update.verdict"},
                             /*as_digits=*/true});
  }
  // Long enough for a few dozen trials at height 0.
  for (const DelaySetting& setting : kDelaySettings)
    layout.screen += 80 * (conditions_.traits.delays.*setting.member);
  return layout;
}

std::vector<Column> Training::columns() const {
  using enum Column::Type;
  return {{"interaction", kCount, 6}, {"trials", kCount, 6},  {"rows", kCount, 5},
          {"probability", kReal, 9},  {"entropy", kReal, 11}, {"time", kTime, 14}};
}

void Training::step(const RowSink& emit, Findings& findings) {
  if (!kit::advance_until([this] { return hierarchy_->trials() > trials_; }, kNever))
    throw std::logic_error("a handshake of the hierarchy went unanswered");
  ++trials_;
  elapsed_ = kit::now() - kPicosecond;
  if (hierarchy_->root().controller.done.read()) end_interaction(emit);
  if (is_over() && !is_complete()) {
    findings.fail({"gave-up", elapsed_, hierarchy_->root().name(),
                   fmt::format("gave up at trial {}, with {} of {} interactions done", trials_,
                               history_.size(), conditions_.interactions),
                   "raise hclsa.trial_limit, or use fewer levels or another scheme",
                   fmt::format("interaction {}", history_.size() + 1)});
  }
}

void Training::end_interaction(const RowSink& emit) {
  Interaction one{trials_ - std::exchange(trials_before_interaction_, trials_), hierarchy_->rows()};
  const std::span<const Decision> path = hierarchy_->root().update.revised.read().decisions();
  for (const Decision& decision : path) {
    one.probability += decision.row.chances()[decision.choice];
    one.entropy += decision.row.entropy();
  }
  one.probability /= static_cast<double>(path.size());
  one.entropy /= static_cast<double>(path.size());
  history_.push_back(one);
  emit({count_cell(history_.size()), one.trials, count_cell(one.rows), one.probability, one.entropy,
        elapsed_});
}

kit::Figures Training::figures() const {
  kit::Figures figures{{"trials", static_cast<double>(trials_)},
                       {"rows", static_cast<double>(hierarchy_->rows())},
                       {"elapsed_us", std::chrono::duration<double, std::micro>{elapsed_}.count()}};
  if (history_.empty()) return figures;
  figures["first_trials"] = static_cast<double>(history_.front().trials);
  figures["last_trials"] = static_cast<double>(history_.back().trials);
  figures["probability"] = history_.back().probability;
  figures["entropy"] = history_.back().entropy;
  return figures;
}

std::string Training::plot() const { return learning_plot(conditions_.traits.levels, history_); }

}  // namespace frogsim::hclsa
