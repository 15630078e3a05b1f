#include "src/cli/gtkwave.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <string>
#include <thread>

#include "src/cli/interrupt.h"
#include "src/support/scratch_directory.h"
#include "src/support/text_file.h"
#include "src/support/user_error.h"

namespace frogsim::cli {

void show_in_gtkwave(const std::filesystem::path& save_file) {
  std::string program = "gtkwave";
  std::string path =
      std::filesystem::absolute(save_file).string();  // So never taken for an option.
  const std::array<char*, 3> arguments{program.data(), path.data(), nullptr};

  // GTKWave chatters on standard output, and without a display says so there but exits 0.
  const ScratchDirectory scratch;
  const std::filesystem::path log = scratch.path() / "log";
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw UserError("--view: cannot start gtkwave: {}; install it, or use --vcd alone",
                    std::strerror(error));

  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (was_interrupted()) kill(child, SIGTERM);
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
  const std::string said = read_text_file(log).text;
  if ((WIFEXITED(status) && WEXITSTATUS(status) != 0) ||
      said.find("Could not initialize") != std::string::npos) {
    throw UserError("--view: gtkwave failed: {}", said.substr(0, said.find('\n')));
  }
}

}  // namespace frogsim::cli
