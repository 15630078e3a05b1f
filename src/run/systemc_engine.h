#pragma once

#include <memory>

#include "src/netlist/netlist.h"
#include "testbench/common/engine.h"

namespace sc_core {
class sc_module;
}

namespace frogsim {

class Scheduler;
class Wire;

/// Runs a design on the SystemC kernel. SystemC elaborates once, so a process can have only one.
class SystemCEngine final : public Engine {
 public:
  /// Gives each of the top module's inputs a wire, and ends elaboration. The design is kept until
  /// the process ends: the kernel points into it, and takes seconds to unlist a large one.
  explicit SystemCEngine(std::unique_ptr<sc_core::sc_module> top);

  const Netlist& netlist() const { return netlist_; }
  void set_delays(const Delays& delays);

  Time now() const override { return now_; }
  void advance_to(Time time) override;
  void drive(NetId input, Value value) override;
  Value value(NetId net) const override;
  ElementState state(NetId element) const override;
  bool is_busy() const override;
  void add_sink(ChangeSink& sink) override;
  std::uint64_t change_count() const override;

 private:
  Wire& wire(NetId net) const;

  Scheduler& scheduler_;
  Netlist netlist_;
  Time now_{};
};

/// Throws if this process has already elaborated a design.
void require_fresh_kernel();

}  // namespace frogsim
