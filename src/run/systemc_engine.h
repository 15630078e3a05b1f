#pragma once

#include "src/run/kernel.h"
#include "testbench/common/engine.h"

namespace frogsim {

class Scheduler;
class Wire;

/// Runs a design on the SystemC kernel. Only one can exist at a time.
class SystemCEngine final : public Engine {
 public:
  /// `netlist` is what elaborate() gave for `build`.
  SystemCEngine(const Builder& build, const std::shared_ptr<const Netlist>& netlist,
                const Delays& delays, bool is_in_lockstep = false);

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

  KernelLease lease_;
  Scheduler& scheduler_;
  bool has_foreign_parts_, is_in_lockstep_;
  Time now_{};
};

}  // namespace frogsim
