#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "modules/core/change.h"

namespace frogsim {

/// May give an empty name, for a net that is not worth naming.
using NetNamer = std::function<std::string(NetId)>;

/// "a, b, c", or the first dozen of many.
inline std::string names_of(const std::vector<NetId>& nets, const NetNamer& name_of) {
  constexpr std::size_t kMostNamed = 12;
  std::string names;
  std::size_t named = 0;
  for (const NetId net : nets) {
    const std::string name = name_of(net);
    if (name.empty()) continue;
    if (named == kMostNamed) return names + ", ...";
    names.append(named++ == 0 ? "" : ", ").append(name);
  }
  return names;
}

/// Thrown when a loop keeps changing, so that time cannot advance, or not in any reasonable while.
class Oscillation : public std::runtime_error {
 public:
  Oscillation(const char* why, Time when, std::vector<NetId> moving, const NetNamer& name_of)
      : std::runtime_error(why + (": " + names_of(moving, name_of))),
        reason(why),
        time(when),
        nets(std::move(moving)) {}

  const char* reason;
  Time time;
  std::vector<NetId> nets;  ///< The loop, and what it drives.
};

}  // namespace frogsim
