#pragma once

#include <span>

#include "modules/hclsa/probability_row.h"

namespace frogsim::hclsa {

/// Where a row is in a level's memory. The goal picks one of the level's automata.
struct Address {
  Displacement goal;
  std::size_t step = 0;  ///< The choice's number in its trial, from 0.
  Displacement so_far;

  auto operator<=>(const Address&) const = default;
};

inline std::string trace_text(const Address& address) {
  return trace_text(address.goal) + '/' + std::to_string(address.step) + '/' +
         trace_text(address.so_far);
}

/// One choice, and what came of it.
struct Decision {
  Address address;
  ProbabilityRow row;
  std::size_t choice = 0;
  Displacement achieved;

  bool operator==(const Decision&) const = default;
};

/// The choices made so far in a trial.
class Trial {
 public:
  void add(const Decision& decision) { decisions_.at(count_++) = decision; }
  std::span<Decision> decisions() { return {decisions_.data(), count_}; }
  std::span<const Decision> decisions() const { return {decisions_.data(), count_}; }
  bool operator==(const Trial&) const = default;

 private:
  std::array<Decision, kRoute.size()> decisions_{};
  std::size_t count_ = 0;
};

/// The options chosen, a digit each.
inline std::string trace_text(const Trial& trial) {
  std::string text;
  for (const Decision& decision : trial.decisions()) text += std::to_string(decision.choice);
  return text;
}

}  // namespace frogsim::hclsa
