#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "modules/logic/truth_table.h"
#include "src/support/lines.h"

namespace frogsim {

/// Walks a .bench file's lines, joining those over which one gate runs.
class Statements {
 public:
  explicit Statements(std::string_view text) : lines_(text) {}

  bool next();
  std::string_view text() const { return joined_.empty() ? lines_.text() : joined_; }
  /// Of its first line.
  std::size_t number() const { return number_; }

 private:
  Lines lines_;
  std::string joined_;
  std::size_t number_ = 0;
};

/// One statement of a .bench file, split up: `target = WORD[parameter](arguments)  # @directive`.
struct BenchLine {
  std::string_view target;  ///< Empty for INPUT(...) and OUTPUT(...).
  std::string_view word;    ///< Empty if the line holds only a comment, or nothing.
  std::string_view parameter;
  std::vector<std::string_view> arguments;
  std::string_view directive, directive_text;
};

/// Throws a UserError that gives the cause but not the place.
BenchLine split_bench_line(std::string_view line);
/// The same for its comment alone.
BenchLine directive_of(std::string_view line);

/// Throws if the line has one.
void refuse_parameter(const BenchLine& line);

/// From hexadecimal, as in LUT 0x8, and back.
const TruthTable& parse_truth_table(std::string_view text, std::size_t inputs);
std::string hex_of(const TruthTable& table, std::size_t inputs);

/// Throws unless `name` can name a net in every format that we write.
std::string_view checked_net_name(std::string_view name);
/// Throws if it is too long or too deep. Leave out the top's name, which an export puts in front.
void check_name_size(std::string_view name);

}  // namespace frogsim
