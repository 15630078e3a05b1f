#pragma once

#include <optional>
#include <string>

#include "src/results/answer.h"
#include "src/run/design.h"
#include "src/support/workers.h"

namespace frogsim {

/// What to explain. With neither, the first failure; a net alone is taken at the first failure, or
/// if there is none at the end of the run.
struct Question {
  std::optional<std::string> net;
  std::optional<Time> at;
};

/// Not `ok` if the run had failed by then.
Answer explain(const Design& given, const Question& question, Monitor& monitor);

/// The elements along the path that decides a design's first failure, by their own names.
std::string limiting_path(const Design& design);

}  // namespace frogsim
