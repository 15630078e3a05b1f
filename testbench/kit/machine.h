#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/support/monitor.h"
#include "src/support/text_file.h"
#include "testbench/kit/bench.h"
#include "testbench/kit/parameters.h"

namespace frogsim::kit {

class Lab;

/// Builds a run from a seed. Any long preparation should end early if the monitor says to stop.
using BenchMaker = std::function<std::unique_ptr<Bench>(std::uint64_t seed, const Monitor&)>;

/// A machine's settings and input, once they have been read.
struct Loaded {
  BenchMaker make;
  std::vector<Finding> notes{};  ///< On the input, for every verb to pass on.
  std::uint64_t seed = 1;
};

/// One entry in a machine's acceptance list.
struct AcceptanceItem {
  std::string name;
  void (*check)(Lab&);
};

/// All that the verbs know of a learning machine with its own signal types.
struct Machine {
  std::string name;       ///< Of its folders, its top module and its settings too.
  std::string step_noun;  ///< "tick".
  /// Its built-in input, in testbench/examples/. Empty if it takes no INPUT.
  std::string example{};
  /// The figures that `sweep` can measure, the usual one first.
  std::vector<std::string> measures;
  std::size_t usual_seeds;  ///< At each point of a sweep.
  /// Reads every parameter, and the input if it takes one. Throws a UserError for what is bad in
  /// them. It builds no module, so it is cheap.
  Loaded (*load)(Parameters&, const std::optional<TextFile>& input);
  std::vector<AcceptanceItem> acceptance;
  /// KEY=VALUE settings that stop it learning. No item may override them.
  std::vector<std::string> learning_off{};
};

/// A machine with the user's input and settings.
struct Setup {
  const Machine& machine;
  std::optional<TextFile> input{};  ///< None runs the built-in example.
  Settings settings{};

  /// With further KEY=VALUE settings on top, which messages say came from `origin`.
  Setup with(const std::vector<std::string>& assignments, const std::string& origin) const;
  /// Throws a UserError for any bad input or setting, or a key that the machine does not read.
  Loaded load() const;
  /// The machine's own settings, for an acceptance item that builds its circuit itself.
  template <typename Conditions>
  Conditions conditions() const {
    Settings read = settings;
    Parameters parameters{machine.name, read};
    return Conditions::read(parameters);
  }
};

}  // namespace frogsim::kit
