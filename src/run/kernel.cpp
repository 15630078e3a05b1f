#include "src/run/kernel.h"

#include <deque>
#include <stdexcept>

#include "modules/core/kernel_claim.h"
#include "modules/core/scheduler.h"
#include "src/run/extraction.h"

namespace frogsim {
namespace {

struct Resident {
  std::unique_ptr<sc_core::sc_module> top;
  std::deque<Wire> inputs;
  std::shared_ptr<const Netlist> unused;  ///< Its netlist, until it has been run.
  bool is_leased = false;
};

// The last design is never taken down: that is slow for a large one, and the process is ending.
Resident& resident() {
  static auto* const the_resident = new Resident;
  return *the_resident;
}

void vacate() {
  if (resident().is_leased)
    throw std::logic_error("SystemC runs one design at a time; end the other simulation first");
  resident() = {};
}

void install(const Builder& build) {
  claim_kernel(vacate);
  Resident& design = resident();
  design.top = build();
  for (sc_core::sc_object* child : design.top->get_child_objects()) {
    if (auto* port = dynamic_cast<sc_core::sc_in<Value>*>(child))
      port->bind(design.inputs.emplace_back());
  }
  Scheduler::instance();  // Even a design without elements needs one before elaboration ends.
  end_elaboration();
}

}  // namespace

std::shared_ptr<const Netlist> elaborate(const Builder& build) {
  install(build);
  return resident().unused = std::make_shared<const Netlist>(extract_netlist(*resident().top));
}

KernelLease::KernelLease(const Builder& build, const Netlist& netlist) {
  if (resident().unused.get() != &netlist) install(build);
  resident().unused.reset();
  resident().is_leased = true;
}

KernelLease::~KernelLease() { resident().is_leased = false; }

}  // namespace frogsim
