#include "src/cli/interrupt.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <initializer_list>

namespace frogsim::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// One request often comes twice: `timeout` signals a process, and then its whole group.
constexpr std::chrono::seconds kEcho{1};

std::atomic<int> first_signal = 0;
std::atomic<Clock::time_point> echo_ends{Clock::time_point::max()};

void on_signal(int signal) {
  if (int none = 0; first_signal.compare_exchange_strong(none, signal)) {
    echo_ends = Clock::now() + kEcho;
  } else if (Clock::now() > echo_ends.load()) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

void defer_interrupts() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  // One that is ignored stays so: nohup, and a shell's background jobs, rely on that.
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

bool was_interrupted() { return first_signal != 0; }
bool was_interrupted_by_hand() { return first_signal == SIGINT; }

}  // namespace frogsim::cli
