#include "src/support/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <poll.h>
#include <array>
#include <cerrno>
#include <cstring>
#include <random>

#include "src/support/linux.h"
#include "src/support/user_error.h"

namespace frogsim {

namespace fs = std::filesystem;

namespace {

fs::path hidden_name_beside(const fs::path& path) {
  return path.parent_path() / fmt::format(".frogsim-{:08x}", std::random_device{}());
}

}  // namespace

bool write_fully(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    if (const ssize_t written = ::write(descriptor, bytes.data(), bytes.size()); written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN || errno == EINTR) {
      pollfd room{descriptor, POLLOUT, 0};
      ::poll(&room, 1, /*timeout=*/-1);
    } else {
      return false;
    }
  }
  return true;
}

void print_on_stderr(std::string_view text) { write_fully(STDERR_FILENO, text); }

fs::path past_links(fs::path path) {
  constexpr int kMostLinks = 40;  // As in the kernel.
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

bool are_one_file(const fs::path& first, const fs::path& second) {
  std::error_code ignored;
  if (fs::exists(first, ignored))
    return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
  const fs::path one = "." / past_links(first);
  const fs::path other = "." / past_links(second);
  return one.filename() == other.filename() &&
         fs::equivalent(one.parent_path(), other.parent_path(), ignored);
}

OutputFile::OutputFile() : name_("standard output"), descriptor_(STDOUT_FILENO) {}

OutputFile::OutputFile(const fs::path& path) : name_(path.string()), descriptor_(-1) {
  std::error_code ignored;  // If the path is unusable, open() says why.
  const fs::file_status existing = fs::status(path, ignored);
  const bool is_new = existing.type() == fs::file_type::not_found && path.has_filename();
  if (!is_new && !fs::is_regular_file(existing)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (is_new || ::access(path.c_str(), W_OK) == 0) {
    destination_ = past_links(path);  // So that a link stays one.
    open_draft();
  }
  if (descriptor_ < 0) fail();
  if (fs::is_regular_file(existing))
    ::fchmod(descriptor_, static_cast<mode_t>(existing.permissions()));
}

OutputFile::~OutputFile() {
  if (descriptor_ > STDERR_FILENO) ::close(descriptor_);
  if (!hidden_name_.empty()) ::unlink(hidden_name_.c_str());
}

void OutputFile::open_draft() {
  constexpr mode_t kReadWrite = 0666;
  descriptor_ = open_unnamed_file(destination_.parent_path() / ".", kReadWrite);
  if (descriptor_ >= 0) return;
  hidden_name_ = hidden_name_beside(destination_);
  descriptor_ = ::open(hidden_name_.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, kReadWrite);
}

// Only rename() replaces a file in one step, and it needs a name to start from.
void OutputFile::close_draft() {
  // Otherwise a power cut could find the rename on the disk, and not yet the contents.
  if (would_replace_a_file() && ::fsync(descriptor_) != 0) fail();
  if (hidden_name_.empty()) {
    hidden_name_ = hidden_name_beside(destination_);
    if (!name_file(descriptor_, hidden_name_)) fail();
  }
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
}

void OutputFile::flush() {
  if (!write_fully(descriptor_, {buffer_.data(), buffer_.size()})) fail();
  buffer_.clear();
}

void OutputFile::commit() { commit_together(std::array{this}); }

void OutputFile::commit_together(std::span<OutputFile* const> files) {
  for (OutputFile* file : files) file->flush();
  for (OutputFile* file : files) {
    if (file->is_regular()) file->close_draft();
  }
  for (OutputFile* file : files) {
    if (!file->is_regular()) continue;
    if (::rename(file->hidden_name_.c_str(), file->destination_.c_str()) != 0) file->fail();
    file->hidden_name_.clear();
  }
}

void OutputFile::fail() const {
  throw UserError("{}: cannot write: {}", name_, std::strerror(errno));
}

}  // namespace frogsim
