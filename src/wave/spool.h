#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace frogsim {

/// Whole lines of text, put by until what must come before them is known. The first megabyte stays
/// in memory, and the rest goes to a file that has no name.
class Spool {
 public:
  /// That file is made in `directory`, and messages call it `name`.
  Spool(std::filesystem::path directory, std::string name)
      : directory_(std::move(directory)), name_(std::move(name)) {}
  Spool(const Spool&) = delete;
  ~Spool();

  void add(std::string_view lines);
  /// Gives back all that was added, in pieces that end with a line.
  void drain(const std::function<void(std::string_view)>& take);

 private:
  void spill();
  [[noreturn]] void fail() const;

  std::filesystem::path directory_;
  std::string name_;
  std::vector<std::string> kept_;
  std::string open_piece_;
  std::vector<std::size_t> spilled_sizes_;
  int descriptor_ = -1;
};

}  // namespace frogsim
