#pragma once

#include <functional>
#include <memory>

#include "src/netlist/netlist.h"

namespace sc_core {
class sc_module;
}

namespace frogsim {

using Builder = std::function<std::unique_ptr<sc_core::sc_module>()>;

/// Builds a design on the SystemC kernel, gives each input of its top module a wire, and reads out
/// its netlist. There is one kernel, so this first takes down the design before. For one thread
/// only.
std::shared_ptr<const Netlist> elaborate(const Builder& build);

/// The use of the kernel for one run.
class KernelLease {
 public:
  /// Builds the design again, unless the kernel still holds the one that gave `netlist`.
  KernelLease(const Builder& build, const std::shared_ptr<const Netlist>& netlist);
  KernelLease(const KernelLease&) = delete;
  ~KernelLease();
};

}  // namespace frogsim
