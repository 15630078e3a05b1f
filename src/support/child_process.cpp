#include "src/support/child_process.h"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <mutex>

#include "src/support/linux.h"
#include "src/support/output_file.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

// A reply ends with one of these. Its exit status would be lost if this process ignored SIGCHLD.
constexpr char kReturned = '\1';
constexpr char kThrew = '\2';
constexpr int kPollMilliseconds = 100;

/// Leaves by _exit(), since the destructors on the stack would remove the parent's files.
[[noreturn]] void reply(int pipe, const std::function<std::string()>& work) {
  die_with_parent();
  try {
    write_fully(pipe, work() + kReturned);
  } catch (const std::exception& error) {
    write_fully(pipe, std::string{error.what()} + kThrew);
  } catch (...) {
    // The parent takes a reply without an ending for a crash.
  }
  _exit(0);
}

/// Gives the child, and the pipe from it.
std::pair<pid_t, int> start(const std::function<std::string()>& work) {
  // One at a time, or another thread's child would hold this pipe open.
  static std::mutex mutex;
  std::unique_lock lock{mutex};
  std::array<int, 2> ends{-1, -1};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child == 0) {
    lock.unlock();
    reply(ends[1], work);
  }
  const int error = errno;
  close(ends[1]);
  if (child > 0) return {child, ends[0]};
  close(ends[0]);
  throw UserError("cannot start a process: {}; try a lower --jobs", std::strerror(error));
}

}  // namespace

std::optional<std::string> in_child_process(const std::function<std::string()>& work,
                                            const Monitor& monitor) {
  const auto [child, pipe] = start(work);
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t size = 1; size != 0 && !monitor.should_stop();) {
    pollfd ready{pipe, POLLIN, 0};
    size = poll(&ready, 1, kPollMilliseconds) > 0 ? read(pipe, block.data(), block.size()) : -1;
    if (size > 0) text.append(block.data(), static_cast<std::size_t>(size));
  }
  close(pipe);
  if (monitor.should_stop()) kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  if (monitor.should_stop()) return std::nullopt;
  if (text.ends_with(kThrew)) throw UserError("{}", text.substr(0, text.size() - 1));
  if (!text.ends_with(kReturned))
    throw UserError(
        "a run on SystemC crashed; check the design's own modules, or whether memory ran out");
  text.pop_back();
  return text;
}

}  // namespace frogsim
