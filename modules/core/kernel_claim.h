#pragma once

#include <functional>

namespace frogsim {

/// Readies the one SystemC kernel for a new design. The claim before this one is asked to `vacate`,
/// which must destroy its modules or throw; then time goes back to 0. For one thread only.
void claim_kernel(std::function<void()> vacate);

/// Binds the ports of the design just built, and gives each process its first turn.
void end_elaboration();

}  // namespace frogsim
