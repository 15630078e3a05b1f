#include "src/experiments/batch/shrink.h"

#include <fmt/ranges.h>

#include "src/experiments/batch/run_result.h"
#include "src/support/lines.h"

namespace frogsim {

TextFile shrink(const Design& design, std::string_view kind, const Monitor& monitor) {
  const TextFile& original = design.job().input.value();
  Lines lines{original.text};
  lines.next();
  const std::string_view header = lines.text();
  std::vector<std::string_view> rows;
  while (lines.next()) rows.push_back(lines.text());
  const auto script_of = [&](const std::vector<std::string_view>& kept) {
    return TextFile{original.name, fmt::format("{}\n{}\n", header, fmt::join(kept, "\n"))};
  };

  return script_of(without_needless(rows, [&](const std::vector<std::string_view>& fewer) {
    return !fewer.empty() && !monitor.should_stop() &&
           result_of(design.with_input(script_of(fewer)), fastest_engine_for(design)).kind == kind;
  }));
}

}  // namespace frogsim
