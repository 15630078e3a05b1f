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

Ruling Sampler::screen(const auto& variation) const {
  return screens_ ? screens_->local().rule_on(variation) : Ruling::kUnsure;
}

Verdict Sampler::judge(const Delays& delays) const {
  if (screen(delays) != Ruling::kPasses) return run_on_engine(delays);
  return {.changes = screens_->local().solver().change_count()};
}

bool Sampler::fails(const Delays& delays) const {
  const Ruling ruling = screen(delays);
  return ruling == Ruling::kUnsure ? !run_on_engine(delays).passes() : ruling != Ruling::kPasses;
}

Verdict Sampler::judge(StuckAt fault) const {
  const Ruling ruling = screen(fault);
  if (ruling == Ruling::kUnsure) return run_on_engine(fault);
  if (ruling == Ruling::kPasses) return {};
  return {ruling == Ruling::kWrongState ? "wrong-state" : "wrong-output"};
}

Verdict Sampler::run_on_engine(const Delays& delays) const {
  const auto run = [&] {
    Simulation simulation{design_, delays,
                          make_engine(design_, fastest_engine_for(design_), delays)};
    return verdict_of(simulation);
  };
  return design_.netlist().has_foreign_parts() ? in_own_process(run) : run();
}

Verdict Sampler::run_on_engine(StuckAt fault) const {
  Simulation simulation{design_, baseline_,
                        std::make_unique<FastEngine>(design_.netlist(), baseline_, fault)};
  return verdict_of(simulation);
}

}  // namespace frogsim
