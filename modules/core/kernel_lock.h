#pragma once

#include <functional>
#include <systemc>

#include "modules/core/time.h"

namespace frogsim {

inline sc_core::sc_time kernel_time(Time time) {
  return sc_core::sc_time::from_value(static_cast<sc_core::sc_time::value_type>(time.count()));
}

/// The use of the one SystemC kernel for a run. Throws if another is still alive.
class KernelLock {
 public:
  KernelLock();
  KernelLock(const KernelLock&) = delete;
  ~KernelLock();

  /// Readies the kernel for a new design, at time 0. The `vacate` of the design before is called
  /// first, and must destroy its modules.
  void claim(std::function<void()> vacate = [] {}) const;
};

/// Binds the ports of the design just built, and gives each process its first turn.
void end_elaboration();

}  // namespace frogsim
