#pragma once

#include <span>
#include <string>
#include <vector>

#include "src/run/cycles/script.h"
#include "src/run/testbench.h"

namespace frogsim {

inline constexpr std::string_view kUnexpectedOutput = "unexpected-output";

/// Holds a circuit's outputs to a script's `expect.` columns.
class Expectations {
 public:
  /// `pinout` is fitted to the netlist. Throws for a column that names no output.
  Expectations(const BenchContext& context, const Script& script, const Pinout& pinout);

  /// Call at the row's sample, with a value for each output pin. `noun` is what a row is called.
  void check(std::size_t row, std::span<const Value> outputs, std::string_view noun) const;

 private:
  struct Output {
    std::size_t pin;
    NetId net;
    std::string name;
  };

  BenchContext context_;
  const Script& script_;
  std::vector<Output> outputs_;  ///< One for each column.
};

}  // namespace frogsim
