#include "testbench/frog/suites/checks.h"

#include <algorithm>
#include <iterator>

namespace frogsim::frog {
namespace {

constexpr std::size_t kThesisVisuals = 4;
constexpr std::size_t kLongestSearchedChain = 3;

void add(std::vector<Check>& suite, std::vector<Check> checks, std::string_view circuit = {}) {
  for (Check& check : checks) check.circuit = circuit;
  std::ranges::move(checks, std::back_inserter(suite));
}

void add_family(std::vector<Check>& suite, std::string_view circuit, std::size_t chain_length) {
  std::vector<std::vector<Check>> by_size;
  for (std::size_t visuals = 1; visuals <= kThesisVisuals; ++visuals)
    by_size.push_back(behaviour_checks(visuals, chain_length));
  for (std::size_t i = 0; i < by_size[0].size(); ++i) {
    for (const std::vector<Check>& checks : by_size) add(suite, {checks[i]}, circuit);
  }
  add(suite, {state_search(1, 1)}, "tstar");
  if (const std::size_t length = std::min(chain_length, kLongestSearchedChain); length > 1) {
    add(suite, {state_search(1, length)}, "chain");
    suite.back().settings = {"chain.length=" + std::to_string(length)};
    suite.back().variant += ", length " + std::to_string(length);
  }
  add(suite, known_fault_checks(1), "chain");
}

}  // namespace

std::vector<Check> suite_for(std::string_view circuit, const reference::Sizes& sizes,
                             Variety variety) {
  if (circuit == "mis") return {mis_table()};
  if (circuit == "miu") return {miu_table(kThesisVisuals)};
  if (circuit == "du") return {decision_table(sizes.visuals)};

  std::vector<Check> suite;
  const bool takes_chain_scripts = circuit != "plane" && circuit != "frog";
  const std::size_t chain_length = circuit == "tstar" ? 1 : sizes.chain_length;
  if (variety == Variety::kWholeFamily) {
    add_family(suite, takes_chain_scripts ? circuit : "chain", chain_length);
    if (takes_chain_scripts) return suite;
    add(suite, {mis_table()}, "mis");
    add(suite, {miu_table(kThesisVisuals)}, "miu");
    if (circuit == "frog") add(suite, {decision_table(sizes.visuals)}, "du");
  } else if (takes_chain_scripts) {
    add(suite, behaviour_checks(sizes.visuals, chain_length));
    if (variety == Variety::kClaimsOnly) return suite;
    if (circuit != "memory") add(suite, {state_search(sizes.visuals, chain_length)});
    add(suite, known_fault_checks(sizes.visuals));
  }
  return suite;
}

}  // namespace frogsim::frog
