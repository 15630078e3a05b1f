#include "src/run/systemc_engine.h"

#include <cassert>

#include "modules/core/scheduler.h"
#include "modules/logic/element.h"

namespace frogsim {

SystemCEngine::SystemCEngine(const Builder& build, const std::shared_ptr<const Netlist>& netlist,
                             const Delays& delays, bool is_in_lockstep)
    : lease_(build, netlist),
      scheduler_(Scheduler::instance()),
      has_foreign_parts_(netlist->has_foreign_parts()),
      is_in_lockstep_(is_in_lockstep) {
  for (const NetId net : netlist->ids()) wire(net).set_lag(delays[net]);
  scheduler_.catch_up();  // Now that it has its delays, a loop with no state of rest may start.
}

Wire& SystemCEngine::wire(NetId net) const { return *scheduler_.wires()[index(net)]; }

void SystemCEngine::advance_to(Time time) {
  assert(time >= now_);
  // A user's process may pause the kernel, which then only has to be started again.
  while (sc_core::sc_get_status() != sc_core::SC_STOPPED && scheduler_.kernel_time() < time) {
    scheduler_.run_ahead_until(is_in_lockstep_ ? Time{} : time);
    sc_core::sc_start(sc_core::sc_time::from_value(
        static_cast<sc_dt::uint64>((time - scheduler_.kernel_time()).count())));
  }
  now_ = scheduler_.kernel_time();
  if (sc_core::sc_get_status() == sc_core::SC_STOPPED) {
    scheduler_.report();
    throw KernelStopped{now_};
  }
  scheduler_.catch_up();
}

void SystemCEngine::drive(NetId input, Value value) { scheduler_.drive(wire(input), value); }

Value SystemCEngine::value(NetId net) const { return wire(net).read(); }

ElementState SystemCEngine::state(NetId element) const {
  assert(!wire(element).inputs().empty());
  return static_cast<const Element&>(wire(element)).state();
}

bool SystemCEngine::is_busy() const {
  return scheduler_.is_busy() || (has_foreign_parts_ && sc_core::sc_pending_activity());
}
void SystemCEngine::add_sink(ChangeSink& sink) { scheduler_.add_sink(sink); }
std::uint64_t SystemCEngine::change_count() const { return scheduler_.change_count(); }

}  // namespace frogsim
