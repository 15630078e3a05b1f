#include "modules/core/kernel_lock.h"

#include <systemc>
#include <utility>

#include "modules/core/kernel_internals.h"
#include "modules/core/scheduler.h"

namespace frogsim {

namespace {
bool is_locked = false;
}

KernelLock::KernelLock() {
  if (std::exchange(is_locked, true))
    throw std::logic_error("SystemC runs one design at a time; end the other simulation first");
}

KernelLock::~KernelLock() { is_locked = false; }

void KernelLock::claim(std::function<void()> vacate) const {
  static std::function<void()> vacate_earlier;
  // The program may also have simulated, or built elements, on its own.
  if (vacate_earlier || sc_core::sc_get_status() != sc_core::SC_ELABORATION ||
      Scheduler::exists()) {
    if (vacate_earlier) vacate_earlier();
    Scheduler::retire();
    kernel_internals::restart();
  }
  vacate_earlier = std::move(vacate);
}

void end_elaboration() {
  // Nothing is meant to happen yet, which the kernel would warn of from the second design on.
  sc_core::sc_report_handler::set_actions(sc_core::SC_ID_NO_SC_START_ACTIVITY_,
                                          sc_core::SC_DO_NOTHING);
  sc_core::sc_start(sc_core::SC_ZERO_TIME);
}

}  // namespace frogsim
