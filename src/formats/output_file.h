#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace frogsim {

/// Buffered output in which every failed write is a UserError.
///
/// A regular file is written under a temporary name and takes its own in commit(), so a run that
/// fails leaves any earlier file whole. Devices and pipes are written directly.
class OutputFile {
 public:
  /// Standard output.
  OutputFile();
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text) {
    buffer_.append(text);
    flush_if_full();
  }

  template <typename... Arguments>
  void print(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    fmt::format_to(fmt::appender(buffer_), format, std::forward<Arguments>(arguments)...);
    flush_if_full();
  }

  void flush();
  void commit();
  bool is_regular() const { return !temporary_.empty(); }
  /// Lets a caller choose the moment to flush, before a write does.
  bool is_half_full() const { return buffer_.size() >= kBufferSize / 2; }

 private:
  static constexpr std::size_t kBufferSize = 1 << 18;

  void flush_if_full() {
    if (buffer_.size() >= kBufferSize) flush();
  }
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path destination_, temporary_;
  int descriptor_;
  fmt::memory_buffer buffer_;
};

}  // namespace frogsim
