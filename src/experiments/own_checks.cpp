#include "src/experiments/own_checks.h"

#include <fmt/ranges.h>

#include <set>

#include "src/experiments/batch/run_result.h"
#include "src/netlist/net_globs.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

Design without(const Design& design, const std::vector<std::string>& keys) {
  Settings off;
  for (const std::string& key : keys) off.add({key, {std::string{kNoSetting}}, "frogsim"});
  return design.with(off);
}

}  // namespace

std::optional<Check> check_beyond_proof(const Simulation& unrun, const Hunt& hunt) {
  const NetChecks& checks = unrun.net_checks();
  const bool is_forced = !unrun.forces().empty();
  if (!is_forced && checks.empty()) return std::nullopt;

  std::vector<std::string> subjects = checks.subjects();
  if (is_forced) subjects.emplace_back("the circuit under its forces");
  const std::string subject = fmt::format("{}", fmt::join(subjects, ", and "));
  const std::string tried = counted(hunt.count + 1, "input");
  return Check{
      .name = "own-checks",
      .strength = Check::Strength::kTried,
      .subject = subject,
      .claim = "no input gives a finding about " + subject,
      .cases = tried,
      .doubts = {{is_forced ? unrun.forces().all().front().net : checks.first_net(),
                  fmt::format("{}, which no proof takes into account; only {} could be tried",
                              is_forced ? "is forced" : "has a check of your own", tried),
                  "run the inputs that matter to you; to have the rest pass, leave out forces, "
                  "check. settings and @assert"}}};
}

Design without_forces_or_checks(const Design& design) {
  return without(design, force_and_check_keys(design.settings()));
}

std::vector<std::string> forces_to_blame(const Design& design) {
  constexpr std::size_t kMostTriedAlone = 8;
  const std::vector<std::string> forces = design.settings().keys_under(kForcePrefix);
  const std::set<std::string> keys{forces.begin(), forces.end()};
  const auto passes_without = [&](const std::vector<std::string>& some) {
    return result_of(without(design, some), fastest_engine_for(design)).passes();
  };
  std::vector<std::string> all{keys.begin(), keys.end()};
  if (all.empty() || passes_without({}) || !passes_without(all)) return {};
  for (const std::string& key : std::span{all}.first(std::min(all.size(), kMostTriedAlone))) {
    if (all.size() > 1 && passes_without({key})) return {key};
  }
  return all;
}

}  // namespace frogsim
