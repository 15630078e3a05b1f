#include "src/run/kernel.h"

#include <deque>
#include <stdexcept>

#include "modules/core/kernel_claim.h"
#include "modules/core/kernel_internals.h"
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
  bool is_leased = false;
};

// The last design is never taken down: that is slow for a large one, and the process is ending.
Resident& resident() {
  static auto* const the_resident = new Resident;
  return *the_resident;
}

void require_free() {
  if (resident().is_leased)
    throw std::logic_error("SystemC runs one design at a time; end the other simulation first");
}

void vacate() {
  require_free();
  resident().first_places.reset();
  resident() = {};
}

void install(const Builder& build) {
  claim_kernel(vacate);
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
  install(build);
  return resident().netlist = std::make_shared<const Netlist>(extract_netlist(*resident().top));
}

KernelLease::KernelLease(const Builder& build, const std::shared_ptr<const Netlist>& netlist) {
  require_free();
  Resident& design = resident();
  const bool is_ready =
      design.netlist == netlist &&
      (!design.has_run || (!netlist->has_foreign_parts() && !Scheduler::instance().has_company() &&
                           Scheduler::instance().rewind()));
  if (!is_ready) install(build);
  design.netlist = netlist;
  design.has_run = design.is_leased = true;
}

KernelLease::~KernelLease() { resident().is_leased = false; }

}  // namespace frogsim
