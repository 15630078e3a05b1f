#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "src/support/scratch_directory.h"

namespace frogsim::test {

using Arguments = std::vector<std::string>;

inline Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

struct Finished {
  int status = 0;  ///< As a shell gives it: 128 plus the signal, if one ended the process.
  std::string out, err;
  double cpu_seconds = 0;
  double peak_megabytes = 0;
  double elapsed_seconds = 0;  ///< From Sandbox::run() alone.
};

/// A temporary directory, and programs run inside it.
class Sandbox {
 public:
  Sandbox() { std::filesystem::create_directory(path_); }

  const std::filesystem::path& path() const { return path_; }
  /// Gives `name` back, to use as an argument.
  std::string write(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const;
  /// The files in it, sorted.
  std::vector<std::string> files() const;

  pid_t start(const Arguments& command) const;
  Finished wait_for(pid_t child) const;
  /// Starts frogsim on a long job, and sends it `signal` once that is under way.
  Finished interrupt(const Arguments& arguments, int signal) const;
  Finished run(const Arguments& command) const;
  Finished frogsim(const Arguments& arguments) const {
    return run(Arguments{FROGSIM_PROGRAM} + arguments);
  }
  /// A line of bash, with the frogsim under test first on its PATH.
  Finished shell(const std::string& line) const {
    return run({"bash", "-o", "pipefail", "-c", "PATH=${0%/*}:$PATH; " + line, FROGSIM_PROGRAM});
  }

 private:
  ScratchDirectory root_;  ///< Also holds what a program prints, out of its sight.
  std::filesystem::path path_ = root_.path() / "work";
};

std::string read_file(const std::filesystem::path& path);

/// "--set" before each assignment.
Arguments set(const Arguments& assignments);

}  // namespace frogsim::test
