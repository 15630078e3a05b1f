#pragma once

#include <optional>
#include <string>
#include <vector>

#include "modules/core/time.h"
#include "src/support/text_file.h"

namespace frogsim {

/// A line of a datasheet, and how to measure it: move one setting from a generous value toward a
/// hopeless one, until the circuit stops working.
struct Limit {
  std::string name;
  std::string key;
  Time current{}, generous{}, hopeless{};
  std::optional<TextFile> script{};     ///< None means the design's own input.
  std::vector<std::string> settings{};  ///< These keep other limits out of the way.
  /// This line and the earlier ones for its key are enough to choose a value for that key.
  bool completes_key = false;
  /// Measured with the line before held at its limit. The two add up to the shortest cycle.
  bool continues_previous = false;

  bool is_least() const { return hopeless < generous; }
};

}  // namespace frogsim
