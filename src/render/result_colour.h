#pragma once

#include <array>
#include <string>
#include <string_view>

#include "src/support/text.h"

namespace frogsim {

inline constexpr std::string_view kPassed = "pass", kNotRun = "not run";

/// The colour of a result in every plot and page. That of a kind of failure depends on its name
/// alone, and is never green or grey.
inline std::string_view colour_of_result(std::string_view result) {
  constexpr std::array<std::string_view, 14> kFailureColours{
      "#7b5ea7", "#d55e00", "#3b3b58", "#0072b2", "#b2182b", "#f0e442", "#f4a6c0",
      "#cc79a7", "#b8a1e3", "#a67c00", "#e69f00", "#56b4e9", "#882255", "#6b3e26"};
  // Chosen so that the dozen commonest kinds all differ.
  constexpr const char* kSalt = "3149";
  if (result == kPassed) return "#b7e0c1";
  if (result == kNotRun) return "#f4f4f5";
  return kFailureColours.at((hash_of(std::string{result} + kSalt) >> 32U) % kFailureColours.size());
}

}  // namespace frogsim
