#pragma once

#include <vector>

#include "testbench/frog/checking/probes.h"
#include "testbench/frog/stimulus/scene.h"

namespace frogsim::frog {

/// Where one chain stands in a circuit.
struct ChainSite {
  ChainProbe probe;
  std::vector<std::size_t> visuals;  ///< Those that it sees, from 0.
  std::size_t memory = 0;
  std::size_t region = 0;

  std::size_t length() const { return probe.elements.size(); }

  /// A read in which this chain is shown `own`. The other visuals have a value that any chain may
  /// store.
  Scene read(const Pattern& own, bool nbhood = false) const {
    Scene scene{.nbhood = nbhood, .region = region};
    scene.visuals.fill(Value::hundredths(35));
    for (std::size_t i = 0; i < visuals.size(); ++i) scene.visuals.at(visuals[i]) = own.at(i);
    return scene;
  }

  Scene write(const Pattern& own, Value taste, bool nbhood = true) const {
    Scene scene = read(own, nbhood);
    scene.tastes.at(memory) = taste;
    scene.is_write = true;
    return scene;
  }

  /// Its own part of a scene's visuals.
  Pattern seen_in(const Scene& scene) const {
    Pattern own;
    for (std::size_t i = 0; i < visuals.size(); ++i) own.at(i) = scene.visuals.at(visuals[i]);
    return own;
  }
};

/// The sites of a circuit's chains, which come in the reference model's order.
inline std::vector<ChainSite> sites_of(const Blueprint& blueprint, std::vector<ChainProbe> probes) {
  std::vector<std::string> combinations = reference::combinations(blueprint.shape.visuals);
  if (probes.size() == 1) combinations = {combinations.back()};
  std::vector<ChainSite> sites;
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const std::size_t memory = i / combinations.size();
    ChainSite& site = sites.emplace_back(ChainSite{
        std::move(probes[i]), {}, memory % blueprint.memories(), memory / blueprint.memories()});
    for (const char digit : combinations[i % combinations.size()])
      site.visuals.push_back(static_cast<std::size_t>(digit - '1'));
  }
  return sites;
}

}  // namespace frogsim::frog
