#include "src/cli/interrupt.h"

#include <csignal>
#include <initializer_list>

namespace frogsim::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

void defer_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = 1; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);  // Unless under nohup.
}

bool was_interrupted() { return interrupted != 0; }

}  // namespace frogsim::cli
