#pragma once

#include <filesystem>
#include <string>

namespace frogsim {

/// An input file's text, and the name that messages call it by.
struct TextFile {
  std::string name;
  std::string text;

  std::string at_line(std::size_t line) const { return name + ':' + std::to_string(line); }
};

/// Reads a UTF-8 file or pipe of up to 256 MB, and drops any byte-order mark.
TextFile read_text_file(const std::filesystem::path& path);

}  // namespace frogsim
