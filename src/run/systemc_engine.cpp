#include "src/run/systemc_engine.h"

#include "modules/core/kernel_lock.h"
#include "modules/core/scheduler.h"
#include "modules/logic/element.h"

namespace frogsim {
namespace {

class SystemCEngine final : public LoopEngine<EventLoop<Scheduler::Modules>> {
 public:
  SystemCEngine(const Builder& build, const std::shared_ptr<const Netlist>& netlist,
                const Delays& delays, bool is_in_lockstep)
      : scheduler_((prepare_run(lock_, build, netlist), Scheduler::instance())),
        has_foreign_parts_(netlist->has_foreign_parts()),
        is_in_lockstep_(is_in_lockstep) {
    loop_ = &scheduler_.loop();
    for (const NetId net : netlist->ids()) scheduler_.wires()[index(net)]->set_delay(delays[net]);
    scheduler_.catch_up();
  }

  void advance_to(Time time) override {
    // A user's process may pause the kernel, which then only has to be started again.
    while (sc_core::sc_get_status() != sc_core::SC_STOPPED && scheduler_.now() < time) {
      scheduler_.run_ahead_until(is_in_lockstep_ ? Time{} : time);
      sc_core::sc_start(kernel_time(time - scheduler_.now()));
    }
    scheduler_.catch_up();
    if (sc_core::sc_get_status() == sc_core::SC_STOPPED) throw KernelStopped{now()};
  }

  ElementState state(NetId element) const override {
    return static_cast<const Element*>(scheduler_.wires()[index(element)])->state();
  }

  bool is_busy() const override {
    return loop_->is_busy() || (has_foreign_parts_ && sc_core::sc_pending_activity());
  }

 private:
  KernelLock lock_;
  Scheduler& scheduler_;
  bool has_foreign_parts_, is_in_lockstep_;
};

}  // namespace

std::unique_ptr<Engine> systemc_engine(const Builder& build,
                                       const std::shared_ptr<const Netlist>& netlist,
                                       const Delays& delays, bool is_in_lockstep) {
  return std::make_unique<SystemCEngine>(build, netlist, delays, is_in_lockstep);
}

}  // namespace frogsim
