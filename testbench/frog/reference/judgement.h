#pragma once

#include <span>
#include <vector>

#include "modules/core/value.h"

namespace frogsim::frog::reference {

/// What memory makes of a stimulus.
struct Judgement {
  Value appetite;
  Value alarm;
  bool undecided = true;
  std::size_t level = 0;  ///< The level that decided, from 1; 0 if none did.
};

/// One MIS (Table 3.1).
Judgement weigh(Value good, Value bad, Value pain);

/// The MIU: the judgement of the lowest level that has one.
Judgement integrate(std::span<const Value> good, std::span<const Value> bad,
                    std::span<const Value> pain);

/// The decision unit (Table 3.2): FEED, and then its five lines: flee, wary, ignore, eat and tired.
std::vector<Value> decide(const Judgement& judgement, std::span<const Value> visuals, Value hunger,
                          Value fatigue, bool stimulus_is_here);

}  // namespace frogsim::frog::reference
