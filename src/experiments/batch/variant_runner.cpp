#include "src/experiments/batch/variant_runner.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include "src/analysis/races/races.h"
#include "src/analysis/resim/resimulator.h"

namespace frogsim {

RunResult run_with_fault(const Design& design, const Delays& delays, const StuckAt& fault) {
  Simulation simulation{design, delays,
                        std::make_unique<FastEngine>(design.netlist(), delays, fault)};
  return result_of(simulation);
}

RunResult result_for(ResimResult ruling) {
  if (ruling == ResimResult::kWrongState) return {"wrong-state"};
  return {ruling == ResimResult::kWrongOutput ? "wrong-output" : ""};
}

struct VariantRunner::Resimulators : tbb::enumerable_thread_specific<Resimulator> {
  using enumerable_thread_specific::enumerable_thread_specific;
};

VariantRunner::VariantRunner(Design design, const Delays& baseline)
    : design_(std::move(design)), baseline_(baseline) {
  if (auto resimulator = Resimulator::record(design_, baseline))
    resimulators_ = std::make_unique<Resimulators>(std::move(*resimulator));
  passes_if_in_time_ =
      meets_its_clock(design_, baseline) && (resimulators_ || run_on_engine(baseline).passes());
}

VariantRunner::VariantRunner(Design design, Races races)
    : design_(std::move(design)), races_(std::make_unique<const Races>(std::move(races))) {}

VariantRunner::VariantRunner(VariantRunner&&) noexcept = default;
VariantRunner::~VariantRunner() = default;

ResimResult VariantRunner::resimulator(const auto& variation) const {
  return resimulators_ ? resimulators_->local().rule_on(variation) : ResimResult::kUnsure;
}

RunResult VariantRunner::judge(const Delays& delays) const {
  if (races_ && !races_->may_fail(delays)) return {};
  if (passes_if_in_time_ && meets_its_clock(design_, delays)) return {};
  if (resimulator(delays) != ResimResult::kPasses) return run_on_engine(delays);
  return {.changes = resimulators_->local().solver().change_count()};
}

RunResult VariantRunner::judge(const StuckAt& fault) const {
  const ResimResult result = resimulator(fault);
  return result == ResimResult::kUnsure ? run_with_fault(design_, baseline_, fault)
                                        : result_for(result);
}

RunResult VariantRunner::run_on_engine(const Delays& delays) const {
  const auto run = [&] {
    Simulation simulation{design_, delays,
                          make_engine(design_, fastest_engine_for(design_), delays)};
    return result_of(simulation);
  };
  return run_apart(design_, run);
}

}  // namespace frogsim
