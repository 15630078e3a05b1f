#pragma once

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>

#include "src/support/user_error.h"

namespace frogsim {

/// A fresh directory under TMPDIR, which goes, with all that is in it, when this does.
class ScratchDirectory {
 public:
  ScratchDirectory() {
    std::string pattern = (std::filesystem::temp_directory_path() / "frogsim-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr)
      throw UserError("{}: cannot create: {}", pattern, std::strerror(errno));
    path_ = pattern;
  }
  ScratchDirectory(const ScratchDirectory&) = delete;
  ~ScratchDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace frogsim
