#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "src/results/answer.h"
#include "src/run/simulation.h"

namespace frogsim {

/// How one run of an experiment went, up to its first failure.
struct RunResult {
  std::string kind{};  ///< Of the first failure. Empty for a pass.
  std::string element{};
  Time time{};
  std::uint64_t changes = 0;

  bool passes() const { return kind.empty(); }
  bool operator==(const RunResult&) const = default;
};

/// Calls `run` where it is safe to: in a process of its own, if the design has a user's processes.
RunResult run_apart(const Design& design, const std::function<RunResult()>& run);

/// The kind for settings that contradict each other, as when a cycle is too short for its edges.
/// Then `element` holds the reason.
inline constexpr std::string_view kImpossible = "impossible";

RunResult result_of(Simulation& simulation);
RunResult result_of(const Design& design, EngineKind engine);

DelayTable delay_table_of(const Design& design);

/// Whether two values of a time setting come to the same. A more specific setting, or a script's
/// own column, can leave a key with nothing to set.
bool changes_nothing(std::string_view key, const Design& with_one, const Design& with_other);
inline constexpr std::string_view kChangesNothing =
    "changes nothing here, since other settings or the script override it, or no element uses it";

/// Whether it has flip-flops, and even its longest path is done before the clock. All such dies
/// give the same results. False if the user's own checks could tell them apart.
bool meets_its_clock(const Design& design, const Delays& delays);

/// Throws for a bad setting. False if the settings are valid but contradict each other.
bool require_valid(const Design& design);

/// Says in `answer` what no run of the design can check.
void admit_gaps(Answer& answer, const Design& design);

/// Runs the design on SystemC, which is the authority, and throws unless it goes as `claimed`.
void confirm_on_systemc(const Design& design, const RunResult& claimed);

/// `design` with KEY=VALUE settings on top.
Design with_settings(const Design& design, const std::vector<std::string>& assignments,
                     const std::string& origin = "--vary");

/// A line to paste that runs `verb` on just this design, and `options` after it. Those may stand in
/// for the key `left_out`.
std::string command_for(const std::string& verb, const Design& design,
                        const std::vector<std::string>& options = {},
                        std::string_view left_out = {});

}  // namespace frogsim
