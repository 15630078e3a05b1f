#pragma once

#include <string>

#include "src/results/answer.h"

namespace frogsim {

/// An answer as one HTML page that works offline. `command` is the line that asked for it.
std::string answer_report(const Answer& answer, const std::string& command);

}  // namespace frogsim
