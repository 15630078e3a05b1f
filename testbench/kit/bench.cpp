#include "testbench/kit/bench.h"

namespace frogsim::kit {

Figures measure(Bench& bench, const Bench::RowSink& emit) {
  Findings findings;
  while (!bench.is_over()) bench.step(emit, findings);
  Figures figures = bench.figures();
  figures["findings"] = static_cast<double>(findings.failures().size());
  return figures;
}

}  // namespace frogsim::kit
