#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace frogsim::test {

/// A circuit and an input, as the command line takes them.
struct Workload {
  std::string title;
  std::string circuit;
  std::optional<std::string> input{};
  Arguments settings{};

  Arguments arguments() const {
    return (input ? Arguments{circuit, *input} : Arguments{circuit}) + set(settings);
  }
};

/// The built-in examples, and seeded inputs that are large in one way each, written to `sandbox`.
std::vector<Workload> workloads_in(const Sandbox& sandbox);

}  // namespace frogsim::test
