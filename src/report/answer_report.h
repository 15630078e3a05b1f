#pragma once

#include <string>

#include "src/results/answer.h"

namespace frogsim {

/// An answer as one HTML page that works offline.
///
/// Its verdict is the last line of the answer's text that starts with PASS, FAIL, UNDECIDED or
/// INTERRUPTED, or else the first of its conclusion. Rows stand out by their columns `result`,
/// `failures`, `with_findings`, `bound` and `slack`.
std::string answer_report(const Answer& answer, const Provenance& provenance);

}  // namespace frogsim
