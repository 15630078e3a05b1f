#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace frogsim::test {

namespace fs = std::filesystem;

namespace {

/// frogsim begins to catch Ctrl-C just before it opens its files and sets to work.
bool catches_ctrl_c(pid_t process) {
  const std::string status = read_file(fmt::format("/proc/{}/status", process));
  const std::string mask = status.substr(status.find_first_of(" \t", status.find("SigCgt:")));
  return (std::stoull(mask, nullptr, 16) >> (SIGINT - 1)) % 2 == 1;
}

}  // namespace

std::string Sandbox::write(const std::string& name, std::string_view text) const {
  std::ofstream{path_ / name, std::ios::binary} << text;
  return name;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path_ / name); }

std::vector<std::string> Sandbox::files() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator{path_}) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

pid_t Sandbox::start(const Arguments& command) const {
  Arguments words = command;
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);

  constexpr int kFresh = O_WRONLY | O_CREAT | O_TRUNC;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (root_.path() / "out").c_str(), kFresh,
                                   S_IRWXU);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (root_.path() / "err").c_str(), kFresh,
                                   S_IRWXU);
  posix_spawn_file_actions_addchdir_np(&actions, path_.c_str());
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start " + command[0]);
  return child;
}

Finished Sandbox::wait_for(pid_t child) const {
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_file(root_.path() / "out"), read_file(root_.path() / "err"),
          seconds(usage.ru_utime) + seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

Finished Sandbox::run(const Arguments& command) const {
  const auto began = std::chrono::steady_clock::now();
  Finished finished = wait_for(start(command));
  finished.elapsed_seconds =
      std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
  return finished;
}

Finished Sandbox::interrupt(const Arguments& arguments, int signal) const {
  using std::chrono::milliseconds;
  const pid_t child = start(Arguments{"env", "--default-signal", FROGSIM_PROGRAM} + arguments);
  for (int tries = 0; tries < 6000 && !catches_ctrl_c(child); ++tries)
    std::this_thread::sleep_for(milliseconds{5});
  std::this_thread::sleep_for(milliseconds{100});
  kill(child, signal);
  return wait_for(child);
}

std::string read_file(const fs::path& path) {
  std::ifstream file{path, std::ios::binary};
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

Arguments set(const Arguments& assignments) {
  Arguments arguments;
  for (const std::string& assignment : assignments)
    arguments.insert(arguments.end(), {"--set", assignment});
  return arguments;
}

}  // namespace frogsim::test
