#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// A circuit as steps that each give one whole waveform from earlier ones.
///
/// A loop is unrolled at its MEMs. Until a MEM latches it gives what it gave before, so a first
/// pass with that finds when it does, and a second what follows. A wide MIN or MAX is folded two
/// inputs at a time, which spares listing every order of them all.
struct Schedule {
  enum class Role : std::uint8_t {
    kInput,
    kUnmoved,  ///< A MEM as it stood before.
    kFold,     ///< Has no delay.
    kTrial,    ///< An element in an early pass.
    kFinal,    ///< The net's true waveform.
  };

  struct Step {
    Role role{};
    NetId net{};
    std::vector<std::size_t> inputs{};
    /// With several MEMs on a loop, the passes prove nothing unless this step agrees with that one.
    std::optional<std::size_t> repeats{};
  };

  std::vector<Step> steps;

  /// Or else a net on a loop that no MEM breaks.
  static std::variant<Schedule, NetId> of(const Netlist& netlist);
};

}  // namespace frogsim
