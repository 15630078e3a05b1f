#pragma once

#include <memory>

#include "testbench/art2/conditions.h"
#include "testbench/art2/presentation.h"
#include "testbench/kit/bench.h"

namespace frogsim::art2 {

/// Shows a file's patterns to a fresh network, and checks each result against the reference.
std::unique_ptr<kit::Bench> classifying(const Conditions& conditions,
                                        std::shared_ptr<const std::vector<Pattern>> patterns);

}  // namespace frogsim::art2
