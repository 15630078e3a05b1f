#include "src/experiments/child_process.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <utility>

#include "src/formats/user_error.h"

namespace frogsim {
namespace {

/// Leaves by _exit(), since the destructors on the stack would remove the parent's files.
[[noreturn]] void live(pid_t parent, const std::function<int()>& body, bool& has_succeeded) try {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  has_succeeded = getppid() == parent && body() == 0;
  _exit(0);
} catch (...) {
  _exit(1);
}

}  // namespace

ChildProcess::ChildProcess(const std::function<int()>& body)
    : has_succeeded_(shared_with_children<bool>()) {
  const pid_t parent = getpid();
  id_ = fork();
  if (id_ < 0)
    throw UserError("cannot start a process: {}; try a lower --jobs", std::strerror(errno));
  if (id_ == 0) live(parent, body, *has_succeeded_);
}

ChildProcess::~ChildProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  wait();
}

bool ChildProcess::wait() {
  while (id_ != 0 && waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return *has_succeeded_;
}

}  // namespace frogsim
