#include "src/formats/output_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <random>

#include "src/formats/user_error.h"

namespace frogsim {

namespace fs = std::filesystem;

OutputFile::OutputFile() : name_("standard output"), descriptor_(STDOUT_FILENO) {}

OutputFile::OutputFile(const fs::path& path) : name_(path.string()), descriptor_(-1) {
  constexpr mode_t kReadWrite = 0666;
  std::error_code ignored;  // If the path is unusable, open() says why.
  const fs::file_status existing = fs::status(path, ignored);
  if (fs::exists(existing) && !fs::is_regular_file(existing)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (!fs::exists(existing) || ::access(path.c_str(), W_OK) == 0) {
    // Through any symbolic link, so that the link stays one.
    destination_ = fs::exists(existing) ? fs::canonical(path) : path;
    temporary_ =
        destination_.parent_path() / fmt::format(".frogsim-{:08x}", std::random_device{}());
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, kReadWrite);
  }
  if (descriptor_ < 0) fail();
  if (fs::is_regular_file(existing)) fs::permissions(temporary_, existing.permissions(), ignored);
}

OutputFile::~OutputFile() {
  if (descriptor_ > STDERR_FILENO) ::close(descriptor_);
  if (is_regular()) ::unlink(temporary_.c_str());
}

void OutputFile::flush() {
  std::string_view rest{buffer_.data(), buffer_.size()};
  while (!rest.empty()) {
    const ssize_t written = ::write(descriptor_, rest.data(), rest.size());
    if (written < 0) fail();
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
  buffer_.clear();
}

void OutputFile::commit() {
  flush();
  if (!is_regular()) return;
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
  if (::rename(temporary_.c_str(), destination_.c_str()) != 0) fail();
}

void OutputFile::fail() const {
  throw UserError("{}: cannot write: {}", name_, std::strerror(errno));
}

}  // namespace frogsim
