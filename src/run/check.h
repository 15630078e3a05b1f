#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "src/support/text_file.h"

namespace frogsim {

/// A named claim about a circuit, and the inputs that put it to the test. It holds if the
/// scoreboard passes them all.
struct Check {
  enum class Role : std::uint8_t {
    kClaim,
    kSearch,      ///< A claim with thousands of scripts, for the fast engine.
    kKnownFault,  ///< Expected to fail, with a finding of the kind that its name gives.
  };

  std::string name;
  std::string claim;
  Role role = Role::kClaim;
  std::string variant{};  ///< "N=2".
  /// The built-in circuit to run them on, with `settings`. Empty means the design under test.
  std::string circuit{};
  std::vector<TextFile> scripts{};  ///< None means the design's own input.
  std::vector<std::string> settings{};
};

/// Whether a suite may also build other sizes and parts of its circuit.
enum class Variety : std::uint8_t {
  kClaimsOnly,  ///< Of this circuit, and no search or known fault.
  kThisCircuitOnly,
  kWholeFamily,
};

}  // namespace frogsim
