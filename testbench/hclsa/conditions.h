#pragma once

#include <array>

#include "modules/hclsa/traits.h"
#include "testbench/kit/parameters.h"

namespace frogsim::hclsa {

struct DelaySetting {
  const char* key;
  Time Delays::*member;
};

inline constexpr std::array<DelaySetting, 9> kDelaySettings{{
    {"controller_delay", &Delays::controller},
    {"memory_delay", &Delays::memory},
    {"random_delay", &Delays::random},
    {"selector_delay", &Delays::selector},
    {"log_delay", &Delays::log},
    {"displacement_delay", &Delays::displacement},
    {"update_delay", &Delays::update},
    {"link_delay", &Delays::link},
    {"judge_delay", &Delays::judge},
}};

/// Every `hclsa.` setting.
struct Conditions {
  Traits traits;
  int interactions = 20;
  int trial_limit = 200'000;  ///< In the whole run, at all heights.

  static Conditions read(kit::Parameters& parameters) {
    Conditions all;
    Traits& traits = all.traits;
    traits.levels = parameters.whole("levels", traits.levels, 1, kMostLevels);
    traits.scheme =
        parameters.choice("scheme", traits.scheme, {"random", "tutorial", "expectation"});
    traits.coordination = parameters.real("coordination", traits.coordination, 0, 1);
    const Time delay = parameters.time("delay", 1ns);
    for (const DelaySetting& setting : kDelaySettings) {
      traits.delays.*setting.member = parameters.time(setting.key, delay);
    }
    all.interactions = parameters.whole("interactions", all.interactions, 1, 100'000);
    all.trial_limit = parameters.whole("trial_limit", all.trial_limit, 1, 100'000'000);
    return all;
  }
};

}  // namespace frogsim::hclsa
