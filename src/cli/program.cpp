#include "src/cli/program.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <systemc>

#include "src/cli/verbs.h"

namespace frogsim::cli {
namespace {

/// The kernel's own handler prints on standard output, which is for results only.
void report_on_stderr(const sc_core::sc_report& report, const sc_core::sc_actions& actions) {
  if ((actions & sc_core::SC_DISPLAY) != 0)
    print_on_stderr(sc_core::sc_report_compose_message(report) + '\n');
  sc_core::sc_report_handler::default_handler(report,
                                              actions & ~sc_core::sc_actions{sc_core::SC_DISPLAY});
}

}  // namespace

// At once, since SystemC takes minutes to unwind a large design that is half built.
void quit_for_lack_of_memory() {
  print_on_stderr("frogsim: out of memory; try a smaller circuit or script, or fewer --jobs\n");
  std::_Exit(static_cast<int>(ExitStatus::kBadInput));
}

void prepare_process() {
  setenv("SC_COPYRIGHT_MESSAGE", "DISABLE", /*replace=*/1);
  // A closed pipe or a file size limit is then a failed write like any other, and is cleaned up.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, no child's exit status could be read.
  // If one were closed, the first file to be opened would take its number, and get what is printed.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

int run_program(int argc, const char* const* argv, std::span<const BehaviouralModel> models) {
  sc_core::sc_report_handler::set_handler(report_on_stderr);
  try {
    return static_cast<int>(dispatch(argc, argv, models));
  } catch (const std::bad_alloc&) {
    quit_for_lack_of_memory();
  } catch (const std::exception& error) {
    print_on_stderr(fmt::format("frogsim: {}\n", error.what()));
  }
  return static_cast<int>(ExitStatus::kBadInput);
}

}  // namespace frogsim::cli
