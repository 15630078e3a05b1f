#include "src/run/systemc_engine.h"

#include <cassert>
#include <deque>
#include <stdexcept>
#include <utility>

#include "modules/core/scheduler.h"
#include "modules/logic/element.h"
#include "src/run/extraction.h"

namespace frogsim {
namespace {

struct Design {
  std::unique_ptr<sc_core::sc_module> top;
  std::deque<Wire> inputs;
};

Netlist elaborate(std::unique_ptr<sc_core::sc_module> top) {
  require_fresh_kernel();
  static auto* const design = new Design{std::move(top), {}};
  for (sc_core::sc_object* child : design->top->get_child_objects()) {
    if (auto* port = dynamic_cast<sc_core::sc_in<Value>*>(child))
      port->bind(design->inputs.emplace_back());
  }
  sc_core::sc_start(sc_core::SC_ZERO_TIME);
  return extract_netlist(*design->top);
}

}  // namespace

void require_fresh_kernel() {
  if (sc_core::sc_get_status() != sc_core::SC_ELABORATION) {
    throw std::logic_error(
        "SystemC elaborates once, so each simulation needs a process of its own");
  }
}

SystemCEngine::SystemCEngine(std::unique_ptr<sc_core::sc_module> top)
    : scheduler_(Scheduler::instance()), netlist_(elaborate(std::move(top))) {}

Wire& SystemCEngine::wire(NetId net) const { return *scheduler_.wires()[index(net)]; }

void SystemCEngine::set_delays(const Delays& delays) {
  for (std::size_t i = 0; i < delays.size(); ++i) wire(net_at(i)).set_lag(delays[net_at(i)]);
}

void SystemCEngine::advance_to(Time time) {
  assert(time >= now_);
  if (time > now_)
    sc_core::sc_start(
        sc_core::sc_time::from_value(static_cast<sc_dt::uint64>((time - now_).count())));
  now_ = time;
  scheduler_.catch_up();
}

void SystemCEngine::drive(NetId input, Value value) { scheduler_.drive(wire(input), value); }

Value SystemCEngine::value(NetId net) const { return wire(net).read(); }

ElementState SystemCEngine::state(NetId element) const {
  assert(!netlist_[element].is_input());
  return static_cast<const Element&>(wire(element)).state();
}

bool SystemCEngine::is_busy() const { return scheduler_.is_busy(); }
void SystemCEngine::add_sink(ChangeSink& sink) { scheduler_.add_sink(sink); }
std::uint64_t SystemCEngine::change_count() const { return scheduler_.change_count(); }

}  // namespace frogsim
