#include "testbench/frog/proof/proof.h"

#include <numeric>

#include "testbench/frog/proof/logic_check.h"
#include "testbench/frog/proof/race_check.h"
#include "testbench/frog/proof/settling_check.h"
#include "testbench/frog/proof/tours.h"

namespace frogsim::frog {
namespace {

std::vector<KnownFault> known_faults(const ChainSite& site, const Blueprint& blueprint) {
  const auto all = [](Value value) {
    Pattern visuals;
    visuals.fill(value);
    return visuals;
  };
  const auto write = [&](Value visual, int taste) {
    return site.write(all(visual), Value::hundredths(taste));
  };
  const auto fault = [&](const char* kind, const char* cause, const char* effect,
                         const Scenes& scenes) {
    return KnownFault{kind, cause, effect, script_of(scenes, blueprint).text()};
  };
  constexpr Value kUsual = Value::hundredths(80);
  Scene holding = site.read(all(kUsual), /*nbhood=*/true);
  holding.holds_nbhood = true;
  return {fault("nbhood-held", "NBHOOD left at 1 before a write", "every empty element is written",
                {holding, write(kUsual, 90)}),
          fault("zero-visual", "a write with visuals of 0", "every element takes the taste alone",
                {write(kZero, 90)}),
          fault("faint-visuals", "a write with visuals of 0.04", "idle inputs match, so D stays on",
                {write(Value::hundredths(4), 90)}),
          fault("third-taste", "one pattern with 0.5, 0.7 and 0.9", "no step, and a duplicate",
                {write(kUsual, 50), write(kUsual, 70), write(kUsual, 90)}),
          fault("product-truncated", "a write with visuals of 0.0000001", "the chain fills",
                {write(kStep, 90)})};
}

Hunt hunt_in(const Blueprint& blueprint) {
  constexpr std::size_t kRandomScripts = 600;
  constexpr std::size_t kRandomTables = 50;
  if (!blueprint.has_chains())
    return {kRandomTables,
            [&blueprint](std::size_t seed) { return random_rows(blueprint, seed).text(); }};
  const std::size_t regions = std::max<std::size_t>(blueprint.shape.regions, 1);
  const std::size_t showcases = regions * blueprint.memories();
  return {showcases + kRandomScripts, [&blueprint, regions, showcases](std::size_t i) {
            return script_of(i < showcases ? showcase(blueprint, i % regions, i / regions)
                                           : random_scenes(blueprint, i % regions, i),
                             blueprint)
                .text();
          }};
}

}  // namespace

Proof prove(const Blueprint& blueprint, const ProofContext& context) {
  const Oracle oracle = blueprint.oracle();
  Findings gaps;  // The run of the circuit's own input reports the same.
  const std::vector<ChainSite> sites =
      sites_of(blueprint, probe_chains(context.netlist, context.find, oracle.chains, gaps));
  const Cuts cuts{context.netlist, context.find, blueprint, sites};
  Settings settings = context.settings;
  const EdgePlanner planner{blueprint.pinout, blueprint.depth, context.netlist, context.delays,
                            settings};
  Subject subject{blueprint, context, {}, planner.common_timing(), planner.time_to_rest(),
                  sites,     cuts};
  for (const Pin& pin : blueprint.pinout.inputs)
    subject.pins.push_back(context.find(blueprint.name + '.' + pin.port).value());

  Proof proof{.hunt = hunt_in(blueprint)};
  std::vector<LikeChains> groups = group_chains(subject);
  if (!sites.empty()) {
    proof.checks.push_back(check_chains(subject, groups));
    proof.known_faults = known_faults(sites.back(), blueprint);
  }
  if (!sites.empty() && !context.tolerance.is_exact())
    proof.checks.push_back(check_races(subject, groups));
  if (context.goal == ProofContext::Goal::kEverything) proof.checks.push_back(check_logic(subject));
  if (std::ranges::all_of(groups,
                          [](const LikeChains& group) { return group.last_changes.has_value(); }))
    proof.checks.push_back(check_settling(subject, groups));
  return proof;
}

std::vector<TextFile> suite_for(const Blueprint& blueprint) {
  if (!blueprint.has_chains()) return {{"thresholds", random_rows(blueprint, 0).text().text}};
  if (blueprint.memories() > 1) return {};
  ChainSite whole{{nullptr, std::vector<TStarProbe>(blueprint.depth.chain_length)},
                  std::vector<std::size_t>(blueprint.shape.visuals)};
  std::iota(whole.visuals.begin(), whole.visuals.end(), 0);
  std::vector<TextFile> scripts;
  for (const Scenes& scenes : tours_of(whole, blueprint))
    scripts.push_back({"tour", script_of(scenes, blueprint).text().text});
  scripts.push_back({"showcase", script_of(showcase(blueprint, 0, 0), blueprint).text().text});
  for (const KnownFault& fault : known_faults(whole, blueprint)) {
    if (blueprint.repairs.has(fault.kind)) scripts.push_back({fault.kind, fault.script.text});
  }
  return scripts;
}

}  // namespace frogsim::frog
