#include "src/run/kernel.h"

#include <deque>
#include <stdexcept>

#include "modules/core/kernel_internals.h"
#include "modules/core/kernel_lock.h"
#include "modules/core/scheduler.h"
#include "src/run/extraction.h"

namespace frogsim {
namespace {

struct Resident {
  std::shared_ptr<void> first_places;
  std::unique_ptr<sc_core::sc_module> top;
  std::deque<Wire> inputs;
  std::shared_ptr<const Netlist> netlist;
  bool has_run = false;
};

// The last design is never taken down: that is slow for a large one, and the process is ending.
Resident& resident() {
  static auto* const the_resident = new Resident;
  return *the_resident;
}

void install(const KernelLock& lock, const Builder& build) {
  lock.claim([] {
    resident().first_places.reset();
    resident() = {};
  });
  Resident& design = resident();
  design.first_places = kernel_internals::reserve_first_places();
  design.top = build();
  if (!design.top)
    throw std::invalid_argument("the function that builds the circuit gave no module");
  for (sc_core::sc_object* child : design.top->get_child_objects()) {
    if (auto* port = dynamic_cast<sc_core::sc_in<Value>*>(child))
      port->bind(design.inputs.emplace_back());
  }
  Scheduler::instance();  // Even a design without elements needs one before elaboration ends.
  end_elaboration();
}

}  // namespace

std::shared_ptr<const Netlist> elaborate(const Builder& build) {
  install(KernelLock{}, build);
  return resident().netlist = std::make_shared<const Netlist>(extract_netlist(*resident().top));
}

void prepare_run(const KernelLock& lock, const Builder& build,
                 const std::shared_ptr<const Netlist>& netlist) {
  Resident& design = resident();
  const bool is_ready =
      design.netlist == netlist &&
      (!design.has_run || (!netlist->has_foreign_parts() && !Scheduler::instance().has_company() &&
                           Scheduler::instance().rewind()));
  if (!is_ready) install(lock, build);
  design.netlist = netlist;
  design.has_run = true;
}

}  // namespace frogsim
