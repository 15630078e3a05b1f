#pragma once

#include <functional>
#include <optional>
#include <string>

#include "src/support/monitor.h"

namespace frogsim {

/// Calls `work` in a fork of this process, and gives the text that it returns. So `work` has a
/// SystemC kernel of its own, any thread may call this, and nothing that it does outlives it.
///
/// An exception from `work`, or its crash, comes out as a UserError. If the monitor says to stop,
/// the child is killed and there is no text.
std::optional<std::string> in_child_process(const std::function<std::string()>& work,
                                            const Monitor& monitor = {});

}  // namespace frogsim
