#include "src/machines/forked.h"

#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <csignal>
#include <cstring>
#include <deque>
#include <memory>
#include <nlohmann/json.hpp>

#include "src/experiments/workers.h"
#include "src/formats/user_error.h"

namespace frogsim::kit {
namespace {

using Json = nlohmann::json;
using Work = std::function<Figures(std::size_t)>;
using Counter = std::atomic<std::size_t>;

constexpr int kPollMilliseconds = 100;

[[noreturn]] void fail_to_start() {
  throw UserError("cannot start a worker: {}; try a lower --jobs", std::strerror(errno));
}

/// Runs differ widely in length, so each worker takes the next number as it comes free.
std::shared_ptr<Counter> counter_shared_with_children() {
  void* memory =
      mmap(nullptr, sizeof(Counter), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) fail_to_start();
  return {new (memory) Counter{0}, [](Counter* counter) { munmap(counter, sizeof(Counter)); }};
}

std::string line_for(std::size_t number, const Work& work) {
  Json message{{"number", number}};
  try {
    Figures figures = work(number);
    std::erase_if(figures, [](const auto& figure) { return !std::isfinite(figure.second); });
    message["figures"] = figures;
  } catch (const std::exception& error) {
    message["error"] = error.what();
  }
  return message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Leaves by _exit(), since the destructors on the stack would remove the parent's files.
[[noreturn]] void serve(int pipe, Counter& next, std::size_t count, const Work& work) try {
  for (std::size_t number = next++; number < count; number = next++) {
    const std::string line = line_for(number, work);
    for (std::string_view rest = line; !rest.empty();) {
      const ssize_t written = write(pipe, rest.data(), rest.size());
      if (written < 0) _exit(1);
      rest.remove_prefix(static_cast<std::size_t>(written));
    }
  }
  _exit(0);
} catch (...) {
  _exit(1);
}

/// A child process, which ends when this does.
class Worker {
 public:
  Worker(Counter& next, std::size_t count, const Work& work) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail_to_start();
    child_ = fork();
    if (child_ == 0) {
      close(ends[0]);
      serve(ends[1], next, count, work);
    }
    close(ends[1]);
    pipe_ = ends[0];
    if (child_ > 0) return;
    close(pipe_);
    fail_to_start();
  }
  Worker(const Worker&) = delete;
  ~Worker() {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
    close(pipe_);
  }

  int pipe_end() const { return pipe_; }

  /// Reads what has come, and passes on each whole message. False once the worker has ended.
  bool receive(const std::function<void(const Json&)>& on_message) {
    std::array<char, 4096> block{};
    const ssize_t size = read(pipe_, block.data(), block.size());
    if (size <= 0) return false;
    unread_.append(block.data(), static_cast<std::size_t>(size));
    for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
      on_message(Json::parse(unread_.substr(0, end)));
      unread_.erase(0, end + 1);
    }
    return true;
  }

 private:
  pid_t child_;
  int pipe_;
  std::string unread_;
};

}  // namespace

void for_each_forked(std::size_t count, Monitor& monitor, const Work& work,
                     const std::function<void(std::size_t, Figures)>& take) {
  const std::shared_ptr<Counter> next = counter_shared_with_children();
  std::deque<Worker> workers;
  std::vector<pollfd> pipes;
  while (workers.size() < std::min(count, thread_limit()))
    pipes.push_back({workers.emplace_back(*next, count, work).pipe_end(), POLLIN, 0});

  std::size_t done = 0;
  const auto on_message = [&](const Json& message) {
    if (message.contains("error")) throw UserError("{}", message["error"].get<std::string>());
    take(message["number"], message["figures"].get<Figures>());
    ++done;
    monitor.advance();
  };
  while (done < count && !monitor.should_stop()) {
    if (std::ranges::all_of(pipes, [](const pollfd& pipe) { return pipe.fd < 0; }))
      throw UserError("a worker ended before its run did; it may have run out of memory");
    if (poll(pipes.data(), pipes.size(), kPollMilliseconds) <= 0) continue;
    for (std::size_t i = 0; i < pipes.size(); ++i) {
      if (pipes[i].revents != 0 && !workers[i].receive(on_message)) pipes[i].fd = -1;
    }
  }
}

}  // namespace frogsim::kit
