#pragma once

#include <filesystem>

namespace frogsim::cli {

/// Opens a save file in GTKWave, and waits until the user closes it.
void show_in_gtkwave(const std::filesystem::path& save_file);

/// A fresh directory for a waveform that is only to be looked at. It goes when this does.
class ScratchDirectory {
 public:
  ScratchDirectory();
  ScratchDirectory(const ScratchDirectory&) = delete;
  ~ScratchDirectory();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace frogsim::cli
