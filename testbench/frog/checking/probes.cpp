#include "testbench/frog/checking/probes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "src/support/text.h"

namespace frogsim::frog {

reference::Stored TStarProbe::stored(const Engine& engine, reference::Stored unseen) const {
  reference::Stored& stored = unseen;
  for (std::size_t i = 0; i < mem2.size(); ++i) {
    if (mem2[i]) stored.visuals.at(i) = engine.state(*mem2[i]).stored;
  }
  if (mem3) stored.taste = engine.state(*mem3).stored;
  if (mem5) stored.second_taste = engine.state(*mem5).stored;
  if (t) {
    const ElementState transmittance = engine.state(*t);
    stored.learned = transmittance.stored;
    stored.steps = transmittance.count;
  }
  if (decay) stored.decay = engine.state(*decay).count;
  return stored;
}

std::vector<ChainProbe> probe_chains(const Netlist& netlist, const NetFinder& finder,
                                     const reference::Chains& chains, Findings& findings) {
  std::vector<std::string> unchecked;
  const auto find = [&](std::string name, std::optional<Kind> kind = {}) -> OptionalNet {
    const OptionalNet net = finder(name);
    if (net && (!kind || netlist[*net].rule.kind == kind)) return net;
    unchecked.push_back(std::move(name));
    return std::nullopt;
  };

  std::vector<ChainProbe> probes;
  for (reference::Chain* chain : chains) {
    ChainProbe& probe = probes.emplace_back(ChainProbe{chain, {}});
    for (const reference::TStar& model : chain->elements()) {
      TStarProbe& element = probe.elements.emplace_back();
      element.name = model.name;
      for (std::size_t i = 1; i <= chain->visual_count(); ++i) {
        element.mem2.push_back(
            find(model.name + ".block2.mem2" + std::to_string(i), Kind::kMemory));
      }
      element.mem3 = find(model.name + ".block3.mem3", Kind::kMemory);
      element.mem5 = find(model.name + ".block5.mem5", Kind::kMemory);
      element.t = find(model.name + ".block7.t", Kind::kTransmittance);
      element.d = find(model.name + ".block7.d");
      element.e = find(model.name + ".block8.e");
      element.d8 = finder(model.name + ".block8.d8");
      if (chain->decay_step().is_zero()) continue;
      element.decay = find(fmt::format("{}.decay{}", scope_of(model.name), probe.elements.size()),
                           Kind::kDecay);
    }
  }
  if (!unchecked.empty()) {
    constexpr std::size_t kMostNamed = 6;
    findings.leave_undecided(
        {"unchecked",
         {},
         unchecked.front(),
         fmt::format(
             "{} that the scoreboard compares cannot be found, or no longer hold state: {}{}",
             counted(unchecked.size(), "net"),
             fmt::join(std::span{unchecked}.first(std::min(unchecked.size(), kMostNamed)), ", "),
             unchecked.size() > kMostNamed ? ", ..." : ""),
         "keep each T*-element's MEMs, T, D and E",
         kBeforeTheRun});
  }
  return probes;
}

std::vector<ChainProbe> ProbeCache::probes(const Netlist& netlist, const NetFinder& finder,
                                           const reference::Chains& chains, Findings& findings) {
  std::call_once(is_filled_, [&] { probes_ = probe_chains(netlist, finder, chains, gaps_); });
  for (const Finding& gap : gaps_.undecided()) findings.leave_undecided(gap);
  std::vector<ChainProbe> own = probes_;
  for (std::size_t i = 0; i < own.size(); ++i) own[i].model = chains[i];
  return own;
}

}  // namespace frogsim::frog
