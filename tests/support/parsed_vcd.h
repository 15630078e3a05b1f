#pragma once

#include <map>
#include <string>
#include <vector>

#include "modules/core/time.h"
#include "modules/core/value.h"

namespace frogsim::test {

/// A VCD as read back, whether frogsim wrote it or Icarus did. Malformed text throws, and so
/// does a name that is no Verilog identifier. Escaped ones are given without their backslash.
struct ParsedVcd {
  struct Point {
    Time time;
    Value value;
    bool operator==(const Point&) const = default;
  };
  /// The first value, and then each value that differs once its instant is over.
  using Wave = std::vector<Point>;

  std::map<std::string, Wave> waves;  ///< By full net name.
  std::map<std::string, std::vector<std::string>> texts;
  std::map<std::string, Wave>
      copies;  ///< Those in the scope `gtkwave`, which are not among `waves`.
  Time end{};  ///< Not counting the instants in which only those change.

  explicit ParsedVcd(const std::string& vcd);

  bool has(const std::string& name) const {
    return waves.contains(name) || texts.contains(name) || copies.contains(name);
  }
  Value at(const std::string& name, Time time) const;
};

struct Comparison {
  std::size_t nets = 0, changes = 0;
  std::string difference;  ///< The first, or empty.
};

/// Compares each net of `peer` with the same net of `ours`, up to the end of `ours`.
Comparison compare(const ParsedVcd& ours, const ParsedVcd& peer);

}  // namespace frogsim::test
