#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace frogsim::test {

/// What `verify` made of some mutants of one circuit.
struct Campaign {
  std::size_t failed = 0, undecided = 0, passed = 0;
  std::size_t judged_broken = 0;
  double longest_seconds = 0;
  /// Each of these would be a fault of `verify`: a broken mutant that passed, a counterexample that
  /// did not replay, or an exit status that is no verdict.
  std::vector<std::string> faults;
  std::vector<std::string> undecided_edits;
};

/// Puts each mutant through the command line, and before the judge, who makes so many `tries`.
Campaign run_campaign(const std::string& circuit, std::uint64_t first_seed, std::size_t count,
                      std::size_t tries);

}  // namespace frogsim::test
