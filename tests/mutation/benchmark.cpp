// Prints the mutation table of docs/verification.md. Arguments choose circuits.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <span>

#include "tests/mutation/campaign.h"

extern "C" int sc_main(int argc, char** argv) {
  constexpr std::size_t kTries = 300;
  const std::span chosen = std::span{argv, static_cast<std::size_t>(argc)}.subspan(1);
  std::string remarks;
  bool is_sound = true;
  fmt::print("| Circuit | Mutants | Judge broke | FAIL | UNDECIDED | PASS | Errors | Slowest |\n");
  fmt::print("|---|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const auto& [circuit, count] : {std::pair<std::string, std::size_t>{"tstar", 600},
                                       {"chain", 700},
                                       {"memory", 300},
                                       {"mis", 300},
                                       {"miu", 450},
                                       {"du", 450},
                                       {"plane", 200},
                                       {"frog", 100}}) {
    if (!chosen.empty() && std::ranges::count(chosen, circuit) == 0) continue;
    const auto campaign = frogsim::test::run_campaign(circuit, 1, count, kTries);
    fmt::print("| `{}` | {} | {} | {} | {} | {} | {} | {:.1f} s |\n", circuit, count,
               campaign.judged_broken, campaign.failed, campaign.undecided, campaign.passed,
               campaign.faults.size(), campaign.longest_seconds);
    std::fflush(stdout);
    for (const std::string& fault : campaign.faults) remarks += "FAULT: " + fault + '\n';
    for (const std::string& edit : campaign.undecided_edits) remarks += "Undecided: " + edit + '\n';
    is_sound = is_sound && campaign.faults.empty();
  }
  fmt::print("\n{}", remarks);
  return is_sound ? 0 : 1;
}
