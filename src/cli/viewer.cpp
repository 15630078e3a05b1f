#include "src/cli/viewer.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>

#include "src/formats/user_error.h"

namespace frogsim::cli {

void show_in_gtkwave(const std::filesystem::path& save_file) {
  std::string program = "gtkwave";
  std::string path =
      std::filesystem::absolute(save_file).string();  // So never taken for an option.
  const std::array<char*, 3> arguments{program.data(), path.data(), nullptr};

  // GTKWave chatters on standard output, which is for results only.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw UserError("--view: cannot start gtkwave: {}; install it, or use --vcd alone",
                    std::strerror(error));

  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) != 0) {
    throw UserError("--view: gtkwave failed with status {}; it needs a display",
                    WEXITSTATUS(status));
  }
}

ScratchDirectory::ScratchDirectory() {
  std::string pattern = (std::filesystem::temp_directory_path() / "frogsim-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr)
    throw UserError("{}: cannot create: {}", pattern, std::strerror(errno));
  path_ = pattern;
}

ScratchDirectory::~ScratchDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace frogsim::cli
