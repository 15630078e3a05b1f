#include "modules/core/wire.h"

#include <stdexcept>

#include "modules/core/kernel_internals.h"
#include "modules/core/scheduler.h"

namespace frogsim {

Wire::Wire() : id_(Scheduler::instance().enrol(*this)) {}

void Wire::set_delay(DelaySpec delay) {
  if (delay.shortest() < Time::zero()) throw std::invalid_argument("a delay cannot be negative");
  delay_ = delay;
  Scheduler::instance().retime(*this);
}

Value Wire::respond(std::span<const NetId> /*inputs*/, const PerNet<Value>& /*values*/) {
  return kZero;
}

const sc_core::sc_event& Wire::value_changed_event() const {
  if (!changed_) changed_ = std::make_unique<sc_core::sc_event>();
  return *changed_;
}

bool Wire::event() const { return kernel_internals::was_last_update(changed_in_delta_); }

}  // namespace frogsim
