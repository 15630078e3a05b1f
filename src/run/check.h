#pragma once

// What `verify` asks of a scenario. The scenario reasons as it likes, but never says that a circuit
// is wrong: it raises doubts, and only a run that fails turns one into a failure.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/config/settings.h"
#include "src/netlist/correspondence.h"
#include "src/netlist/delay_table.h"
#include "src/support/monitor.h"
#include "src/support/text_file.h"

namespace frogsim {

/// Something that a check could not show to hold.
struct Doubt {
  NetId place{};
  std::string what;  ///< Follows the name of the place: "may not have settled by the sample".
  std::string advice;
  std::vector<NetId> elements{};   ///< Those whose wiring may be to blame.
  std::optional<TextFile> lead{};  ///< A script that is likely to fail for it.
  /// Settings that pin the tolerance to a die on which that is likely, as KEY=VALUE.
  std::vector<std::string> corner{};
};

/// A named claim about the circuit that was given. It holds if there is no doubt.
struct Check {
  enum class Strength : std::uint8_t {
    kProved,  ///< For all input values.
    kTried,   ///< On chosen ones.
  };

  std::string name;
  Strength strength{};
  std::string subject;  ///< For the verdict line: "the MIU".
  std::string claim;
  std::string cases{};
  std::vector<NetId> elements{};  ///< Those whose wiring it judges, if it only tries them.
  std::vector<Doubt> doubts{};
};

/// A fault of the design itself, and the shortest script that meets it.
struct KnownFault {
  std::string kind, cause, effect;
  TextFile script;
};

/// Scripts for the whole circuit, in which to look for a failure where a doubt's own lead fails to.
struct Hunt {
  std::size_t count = 0;
  std::function<TextFile(std::size_t)> script{};
};

struct Proof {
  std::vector<Check> checks{};
  std::vector<KnownFault> known_faults{};
  Hunt hunt{};
};

/// What a proof works with. All of it outlives the proof.
struct ProofContext {
  const Netlist& netlist;
  const DelayTable& delays;
  const NetFinder& find;
  std::span<const Edit> edits;
  const Settings& settings;
  Monitor& monitor;
  /// The dies to answer for. It may be exact; `delays` has its typical one.
  const Tolerance& tolerance;

  enum class Goal : std::uint8_t {
    kEverything,
    kTiming,         ///< Leave out what holds or fails whatever the delays.
    kTimingVerdict,  ///< Likewise, and any doubt may come without its corner.
  };
  Goal goal = Goal::kEverything;
};

}  // namespace frogsim
