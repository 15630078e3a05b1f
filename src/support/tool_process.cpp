#include "src/support/tool_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>
#include <thread>

#include "src/support/output_file.h"

namespace frogsim {

ToolProcess::ToolProcess(std::vector<std::string> command, std::string_view advice) {
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  std::array<int, 2> ends{-1, -1};
  if (pipe(ends.data()) != 0)
    throw UserError("cannot start {}: {}", command[0], std::strerror(errno));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);

  const std::filesystem::path log = scratch_.path() / "log";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error =
      posix_spawnp(&child_, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  input_ = ends[1];
  if (error == 0) return;
  close(input_);
  throw UserError("cannot start {}: {}; {}", command[0], std::strerror(error), advice);
}

ToolProcess::~ToolProcess() {
  if (child_ == 0) return;
  close(input_);
  kill(child_, SIGKILL);
  waitpid(child_, nullptr, 0);
}

void ToolProcess::feed(std::string_view bytes) {
  has_refused_input_ = has_refused_input_ || !write_fully(input_, bytes);
}

ToolProcess::Ending ToolProcess::wait(const std::function<bool()>& should_stop) {
  close(input_);
  int status = 0;
  bool was_stopped = false;
  while (waitpid(child_, &status, should_stop ? WNOHANG : 0) == 0) {
    was_stopped = should_stop();
    if (was_stopped) kill(child_, SIGTERM);
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
  child_ = 0;
  Ending ending{has_refused_input_ || (status != 0 && !was_stopped), {}};
  std::getline(std::ifstream{scratch_.path() / "log"}, ending.said, '\0');
  return ending;
}

}  // namespace frogsim
