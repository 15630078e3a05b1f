#include "src/cli/output_set.h"

#include <algorithm>

#include "src/cli/interrupt.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim::cli {

namespace fs = std::filesystem;

void OutputSet::claim(const fs::path& path) {
  const auto keep_from = [&](const fs::path& other, const std::string& called) {
    if (!are_one_file(path, other)) return;
    throw UserError("{}: writing it would replace {}; choose another name", path.string(), called);
  };
  for (const std::string& input : inputs_) keep_from(input, "the input " + input);
  for (const fs::path& output : claimed_) keep_from(output, "the output " + output.string());
  keep_from("/dev/stdout", "the results on standard output");
  claimed_.push_back(path);
}

void OutputSet::prepare(const std::optional<std::string>& path, std::string_view extension) {
  if (!path) return;
  std::string name = lower_case(*path);
  if (name.ends_with(".htm")) name += 'l';
  if (!name.ends_with(extension))
    throw UserError("{}: end the name in {}", in_quotes(*path), extension);
  open(*path);
}

OutputFile& OutputSet::open(const fs::path& path) {
  if (!files_.contains(path)) claim(path);
  return files_.try_emplace(path, path).first->second;
}

OutputFile& OutputSet::file(const fs::path& path) {
  OutputFile& opened = open(path);
  if (std::ranges::count(written_, &opened) == 0) written_.push_back(&opened);
  return opened;
}

void OutputSet::write(const fs::path& path, std::string_view text) {
  OutputFile& whole = file(path);
  whole.write(text);
  whole.flush();
}

void OutputSet::commit() {
  if (was_interrupted() && std::ranges::any_of(written_, &OutputFile::would_replace_a_file)) {
    print_on_stderr("frogsim: interrupted, so the earlier files stay as they were\n");
  } else {
    OutputFile::commit_together(written_);
  }
}

}  // namespace frogsim::cli
