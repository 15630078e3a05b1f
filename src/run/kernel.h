#pragma once

#include <functional>
#include <memory>

#include "src/netlist/netlist.h"

namespace sc_core {
class sc_module;
}

namespace frogsim {

class KernelLock;

using Builder = std::function<std::unique_ptr<sc_core::sc_module>()>;

/// Builds a design on the SystemC kernel, gives each input of its top module a wire, and reads out
/// its netlist. There is one kernel, so this first takes down the design before. For one thread
/// only.
std::shared_ptr<const Netlist> elaborate(const Builder& build);

/// Powers a design up for a run. Builds it again, unless the kernel still holds the one that gave
/// `netlist`.
void prepare_run(const KernelLock& lock, const Builder& build,
                 const std::shared_ptr<const Netlist>& netlist);

}  // namespace frogsim
