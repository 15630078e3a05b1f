#pragma once

#include <fmt/format.h>

#include <cmath>
#include <cstdint>
#include <functional>
#include <string>

namespace frogsim::kit {

/// Whose word a requirement rests on.
enum class Basis : std::uint8_t {
  kSource,  ///< The source gives the figure, or the effect that our bound tests.
  kOurs,    ///< A figure of our own reconstruction.
  kModel,   ///< The circuit agrees with our own reference model.
};

/// What meeting a requirement would show.
struct Claim {
  Basis basis = Basis::kOurs;
  bool is_about_learning = false;  ///< Then it must not hold under `Machine::learning_off`.
  bool may_fall_short = false;     ///< A miss is then "not reproduced" instead of a failure.
};

inline constexpr Claim kSource{Basis::kSource}, kOurs{Basis::kOurs}, kModel{Basis::kModel};
/// A claim of the source that our reconstruction misses, or only just meets, under its defaults.
inline constexpr Claim kElusive{.basis = Basis::kSource, .may_fall_short = true};

constexpr Claim learning(Claim claim) {
  claim.is_about_learning = true;
  return claim;
}

/// A test of a figure and its wording, made together so that they cannot disagree.
struct Requirement {
  std::string text;
  std::function<bool(double)> is_met_by;
};

inline std::string figure_text(double figure) { return fmt::format("{:.6g}", figure); }

inline Requirement exactly(double target) {
  return {figure_text(target), [=](double x) { return x == target; }};
}
inline Requirement above(double bound) {
  return {"above " + figure_text(bound), [=](double x) { return x > bound; }};
}
inline Requirement below(double bound) {
  return {"below " + figure_text(bound), [=](double x) { return x < bound; }};
}
inline Requirement at_least(double bound) {
  return {"at least " + figure_text(bound), [=](double x) { return x >= bound; }};
}
inline Requirement between(double least, double most) {
  return {figure_text(least) + " to " + figure_text(most),
          [=](double x) { return least <= x && x <= most; }};
}
inline Requirement within(double tolerance, double target) {
  return {figure_text(target) + " +/- " + figure_text(tolerance),
          [=](double x) { return std::abs(x - target) <= tolerance; }};
}

}  // namespace frogsim::kit
