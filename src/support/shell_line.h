#pragma once

#include <span>
#include <string>

namespace frogsim {

/// Words joined into a line that is safe to paste into a POSIX shell.
std::string shell_line(std::span<const std::string> words);

}  // namespace frogsim
