#pragma once

#include "modules/hclsa/stage.h"
#include "modules/hclsa/trial.h"

namespace frogsim::hclsa {

/// Keeps a trial's choices until its one error is known. A first choice starts it afresh.
class ChoiceLog : public Stage {
 public:
  kit::Input<Address> address{"address"};
  kit::Input<ProbabilityRow> row{"row"};
  kit::Input<std::size_t> choice{"choice"};
  kit::Input<Displacement> achieved{"achieved"};
  kit::Output<Trial> trial;

  ChoiceLog(const sc_core::sc_module_name& name, Time delay)
      : Stage(name, delay), trial{"trial", {delay}} {}

 private:
  void act() override {
    Trial longer = address.read().step == 0 ? Trial{} : trial.read();
    longer.add({address.read(), row.read(), choice.read(), achieved.read()});
    trial.write(longer);
  }
};

/// Adds up what a trial's choices achieve. `clear` empties it, and `cleared` follows that.
class DisplacementRegister : public Stage {
 public:
  kit::Input<bool> clear{"clear"};
  kit::Input<Displacement> achieved{"achieved"};
  kit::Output<Displacement> so_far;
  kit::Output<bool> cleared;

  SC_HAS_PROCESS(DisplacementRegister);
  DisplacementRegister(const sc_core::sc_module_name& name, Time delay)
      : Stage(name, delay), so_far{"so_far", {delay}}, cleared{"cleared", {delay}} {
    SC_METHOD(empty);
    sensitive << clear;
    dont_initialize();
  }

 private:
  void act() override { so_far.write(so_far.read() + achieved.read()); }
  void empty() {
    so_far.write({});
    cleared.write(clear.read());
  }
};

}  // namespace frogsim::hclsa
