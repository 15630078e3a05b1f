#pragma once

#include "modules/hclsa/probability_row.h"
#include "modules/hclsa/stage.h"
#include "modules/kit/random.h"

namespace frogsim::hclsa {

/// Draws only when asked, so that its sequence does not depend on time.
class RandomSource : public Stage {
 public:
  kit::Output<double> draw;

  RandomSource(const sc_core::sc_module_name& name, kit::Random stream, Time delay)
      : Stage(name, delay), draw{"draw", {delay}}, stream_(stream) {}

 private:
  void act() override { draw.write(stream_.uniform()); }

  kit::Random stream_;
};

/// Picks an option by running sum. The row and the draw race here, so it waits until both strobes
/// agree, as a Muller C-element does.
class Selector : public sc_core::sc_module {
 public:
  kit::Input<bool> row_ready{"row_ready"}, draw_ready{"draw_ready"};
  kit::Input<ProbabilityRow> row{"row"};
  kit::Input<double> draw{"draw"};
  kit::Output<std::size_t> choice;
  kit::Output<bool> ready;

  SC_HAS_PROCESS(Selector);
  Selector(const sc_core::sc_module_name& name, Time delay)
      : sc_module(name), choice{"choice", {delay}}, ready{"ready", {delay}} {
    SC_METHOD(select);
    sensitive << row_ready << draw_ready;
    dont_initialize();
  }

 private:
  void select() {
    if (row_ready.read() != draw_ready.read()) return;
    choice.write(row.read().select(draw.read()));
    ready.write(row_ready.read());
  }
};

}  // namespace frogsim::hclsa
