#include "testbench/frog/probes.h"

namespace frogsim::frog {

reference::Stored TStarProbe::stored(const Engine& engine) const {
  reference::Stored stored;
  for (std::size_t i = 0; i < mem2.size(); ++i) stored.visuals.at(i) = engine.state(mem2[i]).stored;
  stored.taste = engine.state(mem3).stored;
  stored.second_taste = engine.state(mem5).stored;
  const ElementState transmittance = engine.state(t);
  stored.learned = transmittance.stored;
  stored.steps = transmittance.count;
  if (decay) stored.decay = engine.state(*decay).count;
  return stored;
}

std::vector<ChainProbe> probe_chains(const Netlist& netlist, const reference::Chains& chains) {
  std::vector<ChainProbe> probes;
  for (reference::Chain* chain : chains) {
    ChainProbe& probe = probes.emplace_back(ChainProbe{chain, {}});
    for (const reference::TStar& model : chain->elements()) {
      const auto part = [&](const std::string& label) {
        return netlist.at(model.name + '.' + label);
      };
      TStarProbe& element = probe.elements.emplace_back();
      element.name = model.name;
      for (std::size_t i = 1; i <= chain->visual_count(); ++i) {
        element.mem2.push_back(part("block2.mem2" + std::to_string(i)));
      }
      element.mem3 = part("block3.mem3");
      element.mem5 = part("block5.mem5");
      element.t = part("block7.t");
      element.d = part("block7.d");
      element.d8 = part("block8.d8");
      element.e = part("block8.e");
      if (chain->decay_step().is_zero()) continue;
      const std::string chain_scope = model.name.substr(0, model.name.rfind('.'));
      element.decay = netlist.at(chain_scope + ".decay" + std::to_string(probe.elements.size()));
    }
  }
  return probes;
}

}  // namespace frogsim::frog
