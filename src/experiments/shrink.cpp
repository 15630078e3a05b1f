#include "src/experiments/shrink.h"

#include "src/experiments/verdict.h"
#include "src/formats/lines.h"

namespace frogsim {

TextFile shrink(const Design& design, std::string_view kind) {
  const TextFile& original = design.job().input.value();
  Lines lines{original.text};
  lines.next();
  const std::string_view header = lines.text();
  std::vector<std::string_view> rows;
  while (lines.next()) rows.push_back(lines.text());
  const auto script_of = [&](const std::vector<std::string_view>& kept) {
    return TextFile{original.name, fmt::format("{}\n{}\n", header, fmt::join(kept, "\n"))};
  };

  // Large runs of rows go first, which is quick for the long tables.
  for (auto run = std::ssize(rows); run > 1;) {
    run = (run + 1) / 2;
    for (auto end = std::ssize(rows); end > 0; end -= run) {
      std::vector<std::string_view> fewer = rows;
      fewer.erase(fewer.begin() + std::max<std::ptrdiff_t>(0, end - run), fewer.begin() + end);
      if (!fewer.empty() &&
          verdict_of(design.with_input(script_of(fewer)), fastest_engine_for(design)).kind == kind)
        rows = std::move(fewer);
    }
  }
  return script_of(rows);
}

}  // namespace frogsim
