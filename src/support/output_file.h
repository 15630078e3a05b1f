#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace frogsim {

/// Buffered output in which every failed write is a UserError.
///
/// A regular file has no name until commit(), so a run that fails or is killed leaves any earlier
/// file whole, and nothing else behind. Where a file system cannot do that, as NFS cannot, it has a
/// hidden name meanwhile. Devices and pipes are written directly.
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
  /// No earlier file gives way until all of these are whole. Then they do in this order.
  static void commit_together(std::span<OutputFile* const> files);
  /// Commits it under another name instead, which must be in the same directory.
  void divert_to(const std::filesystem::path& path) { destination_ = name_ = path; }

  bool is_regular() const { return !destination_.empty(); }
  bool would_replace_a_file() const { return std::filesystem::exists(destination_); }
  /// Lets a caller choose the moment to flush, before a write does.
  bool is_half_full() const { return buffer_.size() >= kBufferSize / 2; }

 private:
  static constexpr std::size_t kBufferSize = 1 << 18;

  void flush_if_full() {
    if (buffer_.size() >= kBufferSize) flush();
  }
  void open_draft();
  void close_draft();
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path destination_;
  std::filesystem::path hidden_name_;  ///< Empty while the draft has none.
  int descriptor_;
  fmt::memory_buffer buffer_;
};

/// Waits for room if the descriptor is non-blocking, as a pipe from another program may be. On
/// failure it gives false, and leaves the cause in errno.
bool write_fully(int descriptor, std::string_view bytes);

void print_on_stderr(std::string_view text);

/// Where a write to `path` lands: past any symbolic links, even if no file is there yet.
std::filesystem::path past_links(std::filesystem::path path);

/// Whether two names lead to one regular file, or would once it was written.
bool are_one_file(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace frogsim
