#pragma once

#include <functional>

#include "src/experiments/verdict.h"

namespace frogsim {

/// Calls `judge` in a child process. That gives it a SystemC kernel of its own, so any thread may
/// call this, and nothing that a user's module does outlives the run.
Verdict in_own_process(const std::function<Verdict()>& judge);

}  // namespace frogsim
