#include "src/support/linux.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace frogsim {
namespace {

std::string path_of(int descriptor) { return "/proc/self/fd/" + std::to_string(descriptor); }

}  // namespace

int open_unnamed_file([[maybe_unused]] const std::filesystem::path& directory,
                      [[maybe_unused]] unsigned mode) {
#ifdef __linux__
  const int descriptor = ::open(directory.c_str(), O_WRONLY | O_CLOEXEC | O_TMPFILE, mode);
  // Without /proc it could never be given a name.
  if (descriptor < 0 || ::access(path_of(descriptor).c_str(), F_OK) == 0) return descriptor;
  ::close(descriptor);
#endif
  return -1;
}

bool name_file(int descriptor, const std::filesystem::path& name) {
  return ::linkat(AT_FDCWD, path_of(descriptor).c_str(), AT_FDCWD, name.c_str(),
                  AT_SYMLINK_FOLLOW) == 0;
}

void die_with_parent() {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

}  // namespace frogsim
