#include "modules/core/change_log.h"

#include <algorithm>
#include <utility>

namespace frogsim {

void ChangeLog::report() {
  for (ChangeSink* sink : sinks_) sink->consume(batch_);
  reported_ += batch_.size();
  batch_.clear();
}

// A wave of changes visits each net at most once, so only a loop outlasts the count of nets.
// Whatever changes during as many rounds again is in that loop or driven by it.
void ChangeLog::watch_for_oscillation() {
  const std::size_t patience = net_count_ + kSpareRounds;
  if (rounds_ <= patience + 1) oscillating_.clear();
  for (const Change& change : batch_) oscillating_.insert(change.net);
  report();
  if (rounds_ >= 2 * patience) give_up("a loop without delay oscillates");
}

// Glitches can multiply without any loop. But only a loop gives a line of changes, each following
// from the last, that is longer than the count of nets.
bool ChangeLog::has_gone_round_a_loop() {
  ancestry_.resize(net_count_);
  std::uint64_t order = reported_;
  std::uint64_t deepest = 0;
  for (const Change& change : batch_) {
    Ancestry cause;
    for (const NetId input : inputs_[change.net]) {
      if (ancestry_[index(input)].order > cause.order) cause = ancestry_[index(input)];
    }
    ancestry_[index(change.net)] = {++order, cause.depth + 1};
    deepest = std::max(deepest, cause.depth);
  }
  return deepest > net_count_ + kSpareRounds;
}

void ChangeLog::report_within_budget() {
  const bool is_spent = budget_ends_at_ && count() > *budget_ends_at_ && has_gone_round_a_loop();
  if (is_spent) {
    oscillating_.clear();
    for (const Change& change : batch_) oscillating_.insert(change.net);
  }
  report();
  if (is_spent) give_up("a loop is still oscillating after millions of changes");
}

void ChangeLog::give_up(const char* reason) const {
  throw Oscillation(reason, instant_, {oscillating_.begin(), oscillating_.end()}, name_of_);
}

}  // namespace frogsim
