#pragma once

#include <fmt/core.h>

#include <cmath>
#include <functional>
#include <string>

namespace frogsim::kit {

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
