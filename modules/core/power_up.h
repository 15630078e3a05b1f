#pragma once

#include <span>
#include <vector>

#include "modules/core/wire.h"

namespace frogsim {

/// Brings a circuit to rest with all its inputs at 0, as it stands at time 0.
class PowerUp {
 public:
  /// Returns the wires that are still moving: none, unless a loop has no state of rest.
  static std::vector<Wire*> settle(std::span<Wire* const> wires);

 private:
  static bool refresh(Wire& wire);
};

}  // namespace frogsim
