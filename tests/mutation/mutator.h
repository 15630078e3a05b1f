#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace frogsim::test {

struct Mutant {
  std::string text;
  std::string edits;  ///< The lines that were changed, as they now read.
};

/// Makes the slips that someone editing an export would: pins swapped, a kind changed, an input
/// dropped, or a wire moved to a neighbour or a sibling. It works on the text alone.
class Mutator {
 public:
  explicit Mutator(const std::string& exported);

  /// One in four has two edits. Half are outside the T*-elements, if anything is.
  Mutant mutant(std::uint64_t seed) const;

 private:
  struct Line {
    std::size_t number = 0;
    std::string name, kind;
    std::vector<std::string> inputs;
  };

  bool edit(Line& line, std::size_t position, std::mt19937_64& random) const;

  std::vector<std::string> text_;
  std::vector<Line> elements_;
  std::vector<std::size_t> outside_tstars_;
  std::map<std::string, std::vector<std::string>> siblings_;
};

}  // namespace frogsim::test
