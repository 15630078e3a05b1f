#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "modules/core/oscillation.h"
#include "modules/core/wiring.h"

namespace frogsim {

/// An engine's committed changes: passes them to the sinks in batches, and watches them for a loop
/// that will not stop.
class ChangeLog {
 public:
  ChangeLog(const Adjacency& inputs, NetNamer name_of)
      : inputs_(inputs), name_of_(std::move(name_of)) {}

  void add_sink(ChangeSink& sink) { sinks_.push_back(&sink); }
  std::uint64_t count() const { return reported_ + batch_.size(); }

  void add(const Change& change) { batch_.push_back(change); }
  void report();
  /// From now on, a loop may make only so many changes from one driving of the inputs. A testbench
  /// calls this as it drives them; a free-running design is left to run.
  void restart_budget() {
    budget_ends_at_ = count() + kLeastBudget + kBudgetPerNet * net_count_;
    ancestry_.clear();
  }

  /// Call after each round of commits and evaluations. Throws Oscillation if there are too many.
  void end_round(Time instant) {
    rounds_ = instant == instant_ ? rounds_ + 1 : 0;
    instant_ = instant;
    if (rounds_ > kSpareRounds) watch_for_oscillation();
    if (batch_.size() >= kBatchSize) report_within_budget();
  }

 private:
  static constexpr std::size_t kBatchSize = 2048;
  /// Room for rounds that the nets do not account for, such as those of a user's modules.
  static constexpr std::size_t kSpareRounds = 1000;

  static constexpr std::uint64_t kLeastBudget = 10'000'000;
  static constexpr std::uint64_t kBudgetPerNet = 1000;

  /// A net's latest change: its place in the run, and how many changes in a row led up to it.
  struct Ancestry {
    std::uint64_t order = 0, depth = 0;
  };

  bool has_gone_round_a_loop();
  void watch_for_oscillation();
  void report_within_budget();
  [[noreturn]] void give_up(const char* reason) const;

  std::vector<Change> batch_;
  Time instant_{};
  std::size_t rounds_ = 0;
  std::uint64_t reported_ = 0;
  std::optional<std::uint64_t> budget_ends_at_;
  std::vector<ChangeSink*> sinks_;
  const Adjacency& inputs_;
  std::size_t net_count_ = inputs_.size();
  NetNamer name_of_;
  std::vector<Ancestry> ancestry_;  ///< Kept only once the budget is spent.
  std::set<NetId> oscillating_;
};

}  // namespace frogsim
