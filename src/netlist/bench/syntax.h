#pragma once

#include <string_view>
#include <vector>

namespace frogsim {

/// One line of a .bench file, split up: `target = WORD[parameter](arguments)  # @directive`.
struct BenchLine {
  std::string_view target;  ///< Empty for INPUT(...) and OUTPUT(...).
  std::string_view word;    ///< Empty if the line holds only a comment, or nothing.
  std::string_view parameter;
  std::vector<std::string_view> arguments;
  std::string_view directive, directive_text;
};

/// Throws a UserError that gives the cause but not the place.
BenchLine split_bench_line(std::string_view line);

/// Throws unless `name` can name a net in every format that we write.
std::string_view checked_net_name(std::string_view name);
/// Throws if it is too long or too deep. Leave out the top's name, which an export puts in front.
void check_name_size(std::string_view name);

}  // namespace frogsim
