#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "modules/hclsa/traits.h"

namespace frogsim::hclsa {

enum class Verdict : std::uint8_t { kNone, kReward, kPenalty };

inline std::string trace_text(Verdict verdict) {
  constexpr std::array kNames{"none", "reward", "penalty"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

/// What is done to every row of a trial.
struct Compensation {
  Verdict verdict = Verdict::kNone;
  double share = 0;  ///< Of each row's probability that moves.
};

// We lack the source's equations. It says only that the usual scheme is linear and goes by
// expectation, so that formula and these constants are ours.
inline constexpr double kSuccessRate = 0.5, kProgressRate = 0.1, kPenaltyRate = 0.1;
inline constexpr double kLeastDisappointment = 0.1;
inline constexpr double kExpectationRate = 0.2;

/// For a trial with this `error`, by an automaton that had `expected` another.
constexpr Compensation compensation(Scheme scheme, int error, double expected) {
  if (scheme == Scheme::kRandom) return {};
  if (scheme == Scheme::kTutorial)
    return error == 0 ? Compensation{Verdict::kReward, 1} : Compensation{};
  const double gain = (expected - error) / (expected + error + 1);
  if (error == 0) return {Verdict::kReward, kSuccessRate * gain};
  if (gain > 0) return {Verdict::kReward, kProgressRate * gain};
  return {Verdict::kPenalty, kPenaltyRate * std::max(-gain, kLeastDisappointment)};
}

}  // namespace frogsim::hclsa
