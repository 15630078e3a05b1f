#include "src/experiments/sampler.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include "src/experiments/own_process.h"
#include "src/experiments/screen.h"

namespace frogsim {

struct Sampler::Screens : tbb::enumerable_thread_specific<Screen> {
  using enumerable_thread_specific::enumerable_thread_specific;
};

Sampler::Sampler(Design design, const Delays& baseline)
    : design_(std::move(design)), baseline_(baseline) {
  if (auto screen = Screen::record(design_, baseline))
    screens_ = std::make_unique<Screens>(std::move(*screen));
}

Sampler::Sampler(Sampler&&) noexcept = default;
Sampler::~Sampler() = default;

Verdict Sampler::judge(const Delays& delays) const {
  if (screens_) {
    if (const auto changes = screens_->local().clears(delays)) return {.changes = *changes};
  }
  const auto run = [&] {
    Simulation simulation{design_, delays,
                          make_engine(design_, fastest_engine_for(design_), delays)};
    return verdict_of(simulation);
  };
  return design_.netlist().has_foreign_parts() ? in_own_process(run) : run();
}

Verdict Sampler::judge(StuckAt fault) const {
  if (screens_ && screens_->local().clears(fault)) return {};
  Simulation simulation{design_, baseline_,
                        std::make_unique<FastEngine>(design_.netlist(), baseline_, fault)};
  return verdict_of(simulation);
}

}  // namespace frogsim
