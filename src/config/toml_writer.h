#pragma once

#include <span>
#include <string>

namespace frogsim {

/// KEY=VALUE settings as the lines of a config file.
std::string config_text(std::span<const std::string> assignments);

}  // namespace frogsim
