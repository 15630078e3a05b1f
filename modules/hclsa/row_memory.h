#pragma once

#include <map>

#include "modules/hclsa/stage.h"
#include "modules/hclsa/trial.h"

namespace frogsim::hclsa {

/// The rows of every automaton at one height. `start` reads one, and makes it if it is new.
/// `store` writes back those of a whole trial, and `stored` follows it.
class RowMemory : public Stage {
 public:
  kit::Input<Displacement> goal{"goal"}, so_far{"so_far"};
  kit::Input<std::size_t> step{"step"};
  kit::Input<bool> store{"store"};
  kit::Input<Trial> revised{"revised"};
  kit::Output<Address> address;
  kit::Output<ProbabilityRow> row;
  kit::Output<std::size_t> allocated;
  kit::Output<bool> stored;

  SC_HAS_PROCESS(RowMemory);
  RowMemory(const sc_core::sc_module_name& name, std::size_t options, Time delay)
      : Stage(name, delay),
        address{"address", {delay}},
        row{"row", {delay}},
        allocated{"allocated", {delay}},
        stored{"stored", {delay}},
        options_(options) {
    SC_METHOD(write_back);
    sensitive << store;
    dont_initialize();
  }

 private:
  void act() override {
    const Address wanted{goal.read(), step.read(), so_far.read()};
    address.write(wanted);
    row.write(rows_.try_emplace(wanted, options_).first->second);
    allocated.write(rows_.size());
  }
  void write_back() {
    for (const Decision& decision : revised.read().decisions())
      rows_.at(decision.address) = decision.row;
    stored.write(store.read());
  }

  std::size_t options_;
  std::map<Address, ProbabilityRow> rows_;
};

}  // namespace frogsim::hclsa
