#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "modules/core/change.h"

namespace frogsim {

/// An engine's committed changes: passes them to the sinks in batches, and watches them for a loop
/// that keeps time from advancing.
class ChangeLog {
 public:
  /// `name_of` may give an empty name, for a net that is not worth naming.
  void describe_nets(std::size_t count, std::function<std::string(NetId)> name_of);

  void add_sink(ChangeSink& sink) { sinks_.push_back(&sink); }
  std::uint64_t count() const { return reported_ + batch_.size(); }

  void add(const Change& change) { batch_.push_back(change); }
  void report();

  /// Call after each round of commits and evaluations. Throws Oscillation if there are too many.
  void end_round(Time instant) {
    rounds_ = instant == instant_ ? rounds_ + 1 : 0;
    instant_ = instant;
    if (rounds_ > kSpareRounds) watch_for_oscillation();
    if (batch_.size() >= kBatchSize) report();
  }

 private:
  static constexpr std::size_t kBatchSize = 2048;
  /// Room for rounds that the nets do not account for, such as those of a user's modules.
  static constexpr std::size_t kSpareRounds = 1000;

  void watch_for_oscillation();

  std::vector<Change> batch_;
  Time instant_{};
  std::size_t rounds_ = 0;
  std::uint64_t reported_ = 0;
  std::vector<ChangeSink*> sinks_;
  std::size_t net_count_ = 0;
  std::function<std::string(NetId)> name_of_;
  std::set<NetId> oscillating_;
};

}  // namespace frogsim
