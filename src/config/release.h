#pragma once

// `release=0.2.0` brings back what that version built, where this one builds something else. Its
// shards are results for those circuits, so a merge of them needs it.

#include <string_view>

#include "src/config/settings.h"

namespace frogsim {

inline constexpr std::string_view kReleaseKey = "release", kEarlierRelease = "0.2.0";
/// The origin of a setting that stands for what 0.2.0 did without one.
inline constexpr const char* kEarlierDefault = "built-in default";

inline bool is_as_in_earlier_release(Settings& settings) {
  return settings.get(kReleaseKey, one_of<bool>({{kEarlierRelease, true}})).has_value();
}

}  // namespace frogsim
