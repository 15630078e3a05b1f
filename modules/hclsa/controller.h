#pragma once

#include <cstdint>

#include "modules/hclsa/stage.h"

namespace frogsim::hclsa {

/// Answers `request` with one trial, or under `persist` with as many as it takes to make no error,
/// and then holds `done` until `request` falls. Each of its strobes toggles, and has an answer:
/// `clear` and `cleared`, `choose` and `moved`, `judge` and `learned`.
class Controller : public sc_core::sc_module {
 public:
  kit::Input<bool> request{"request"}, persist{"persist"};
  kit::Input<bool> cleared{"cleared"}, moved{"moved"}, learned{"learned"};
  kit::Input<int> error{"error"};
  kit::Output<bool> clear, choose, judge, done;
  kit::Output<std::size_t> step;
  kit::Output<std::int64_t> trials;  ///< Finished so far.

  SC_HAS_PROCESS(Controller);
  Controller(const sc_core::sc_module_name& name, std::size_t choices, Time delay)
      : sc_module(name),
        clear{"clear", {delay}},
        choose{"choose", {delay}},
        judge{"judge", {delay}},
        done{"done", {delay}},
        step{"step", {delay}},
        trials{"trials", {delay}},
        choices_(choices) {
    SC_METHOD(answer);
    sensitive << request;
    dont_initialize();
    SC_METHOD(begin_trial);
    sensitive << cleared;
    dont_initialize();
    SC_METHOD(continue_trial);
    sensitive << moved;
    dont_initialize();
    SC_METHOD(end_trial);
    sensitive << learned;
    dont_initialize();
  }

 private:
  void answer() {
    if (request.read()) {
      toggle(clear);
    } else {
      done.write(false);
    }
  }
  void begin_trial() {
    step.write(0);
    toggle(choose);
  }
  void continue_trial() {
    if (step.read() + 1 < choices_) {
      step.write(step.read() + 1);
      toggle(choose);
    } else {
      toggle(judge);
    }
  }
  void end_trial() {
    trials.write(trials.read() + 1);
    if (persist.read() && error.read() > 0) {
      toggle(clear);
    } else {
      done.write(true);
    }
  }

  std::size_t choices_;
};

}  // namespace frogsim::hclsa
