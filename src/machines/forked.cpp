#include "src/machines/forked.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstring>
#include <deque>
#include <nlohmann/json.hpp>

#include "src/experiments/child_process.h"
#include "src/experiments/workers.h"
#include "src/formats/output_file.h"
#include "src/formats/user_error.h"

namespace frogsim::kit {
namespace {

using Json = nlohmann::json;
using Work = std::function<Figures(std::size_t)>;
using Counter = std::atomic<std::size_t>;

constexpr int kPollMilliseconds = 100;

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

/// Runs differ widely in length, so each worker takes the next number as it comes free.
int serve(int pipe, Counter& next, std::size_t count, const Work& work) {
  for (std::size_t number = next++; number < count; number = next++) {
    if (!write_fully(pipe, line_for(number, work))) return 1;
  }
  return 0;
}

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0)
      throw UserError("cannot start a worker: {}; try a lower --jobs", std::strerror(errno));
  }
  Pipe(const Pipe&) = delete;
  ~Pipe() {
    close(reading_end());
    close_writing_end();
  }

  int reading_end() const { return ends_[0]; }
  int writing_end() const { return ends_[1]; }
  void close_writing_end() {
    if (ends_[1] >= 0) close(std::exchange(ends_[1], -1));
  }

 private:
  std::array<int, 2> ends_{};
};

/// A child process, and the pipe that its results come through.
class Worker {
 public:
  Worker(Counter& next, std::size_t count, const Work& work)
      : child_([&] { return serve(pipe_.writing_end(), next, count, work); }) {
    pipe_.close_writing_end();
  }

  int pipe_end() const { return pipe_.reading_end(); }

  /// Reads what has come, and passes on each whole message. False once the worker has ended.
  bool receive(const std::function<void(const Json&)>& on_message) {
    std::array<char, 4096> block{};
    const ssize_t size = read(pipe_end(), block.data(), block.size());
    if (size <= 0) return false;
    unread_.append(block.data(), static_cast<std::size_t>(size));
    for (std::size_t end = 0; (end = unread_.find('\n')) != std::string::npos;) {
      on_message(Json::parse(unread_.substr(0, end)));
      unread_.erase(0, end + 1);
    }
    return true;
  }

 private:
  Pipe pipe_;
  ChildProcess child_;
  std::string unread_;
};

}  // namespace

void for_each_forked(std::size_t count, Monitor& monitor, const Work& work,
                     const std::function<void(std::size_t, Figures)>& take) {
  const auto next = shared_with_children<Counter>();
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
