#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/support/output_file.h"

namespace frogsim::cli {

/// The files that one command writes. None may be an input, standard output or another of them, and
/// they take their places together or not at all.
class OutputSet {
 public:
  explicit OutputSet(std::vector<std::string> inputs) : inputs_(std::move(inputs)) {}

  /// Vets the name of a file that something else writes.
  void claim(const std::filesystem::path& path);
  /// Opens an option's file, if it was given, so that a bad name costs none of the work. The
  /// extension keeps a slip of the hand from replacing a file of another kind.
  void prepare(const std::optional<std::string>& path, std::string_view extension);
  /// A file to write to. One that was only prepared is never committed.
  OutputFile& file(const std::filesystem::path& path);
  /// Writes the whole of one, so that a full disk shows before any result is printed.
  void write(const std::filesystem::path& path, std::string_view text);

  const std::vector<OutputFile*>& written() const { return written_; }
  /// After an interruption they hold only a part of the result, so then they replace nothing.
  void commit();

 private:
  OutputFile& open(const std::filesystem::path& path);

  std::vector<std::string> inputs_;
  std::vector<std::filesystem::path> claimed_;
  std::map<std::filesystem::path, OutputFile> files_;
  std::vector<OutputFile*> written_;
};

}  // namespace frogsim::cli
