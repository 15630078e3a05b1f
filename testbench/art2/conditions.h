#pragma once

#include "modules/art2/traits.h"
#include "testbench/kit/parameters.h"

namespace frogsim::art2 {

/// Every `art2.` setting.
struct Conditions {
  Traits traits;
  double leader_distance = 1;
  double art1_rho = 0.4;
  bool detail = false;  ///< Rows also give the scores and the winner's weights.

  static Conditions read(kit::Parameters& parameters) {
    Conditions all;
    Traits& traits = all.traits;
    traits.search = parameters.choice("search", traits.search, {"clean", "race"});
    traits.rho = parameters.real("rho", traits.rho, 0, 1);
    traits.theta = parameters.real("theta", traits.theta, 0, 1);
    traits.categories = parameters.whole("categories", traits.categories, 1, 256);
    traits.a = parameters.real("a", traits.a, 0, 1000);
    traits.b = parameters.real("b", traits.b, 0, 1000);
    traits.c = parameters.real("c", traits.c, 0, 1);
    traits.d = parameters.real("d", traits.d, 0, 0.99);
    traits.rate = parameters.real("rate", traits.rate, 0, 1);
    traits.period = parameters.time("period", traits.period, 2 * kPicosecond);
    Delays& delays = traits.delays;
    delays.gate = parameters.time("gate_delay", delays.gate);
    delays.adder = parameters.time("adder_delay", delays.adder);
    delays.normaliser = parameters.time("normaliser_delay", delays.normaliser);
    all.leader_distance = parameters.real("leader_distance", all.leader_distance, 0, 2);
    all.art1_rho = parameters.real("art1_rho", all.art1_rho, 0, 1);
    all.detail = parameters.flag("detail", all.detail);
    return all;
  }
};

}  // namespace frogsim::art2
