#pragma once

#include <cstdint>
#include <span>

#include "modules/core/value.h"

namespace frogsim::frog::reference {

/// What memory makes of a stimulus.
struct Verdict {
  Value appetite;
  Value alarm;
  bool undecided = true;
  std::size_t level = 0;  ///< The level that decided, from 1; 0 if none did.
};

/// One MIS (Table 3.1).
Verdict weigh(Value good, Value bad, Value pain);

/// The MIU: the verdict of the lowest level that has one.
Verdict integrate(std::span<const Value> good, std::span<const Value> bad,
                  std::span<const Value> pain);

/// The decision unit's five lines, in the order of Table 3.2.
enum class Choice : std::uint8_t { kFlee, kWary, kIgnore, kEat, kTired };

/// FEED: the urge to eat what it sees.
Value urge_to_feed(const Verdict& verdict, std::span<const Value> visuals, Value hunger);

Choice choose(Value feed, Value alarm, Value fatigue, bool stimulus_is_here);

}  // namespace frogsim::frog::reference
