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
[[noreturn]] void live(pid_t parent, const std::function<int()>& body) try {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  _exit(getppid() == parent ? body() : 1);
} catch (...) {
  _exit(1);
}

}  // namespace

ChildProcess::ChildProcess(const std::function<int()>& body) {
  const pid_t parent = getpid();
  id_ = fork();
  if (id_ < 0)
    throw UserError("cannot start a process: {}; try a lower --jobs", std::strerror(errno));
  if (id_ == 0) live(parent, body);
}

ChildProcess::~ChildProcess() {
  if (id_ == 0) return;
  kill(id_, SIGKILL);
  wait();
}

bool ChildProcess::wait() {
  int status = -1;
  if (id_ != 0) waitpid(std::exchange(id_, 0), &status, 0);
  return status == 0;
}

}  // namespace frogsim
