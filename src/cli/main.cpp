#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <new>
#include <systemc>

#include "src/cli/command_line.h"
#include "src/formats/output_file.h"
#include "src/formats/user_error.h"

namespace {

/// The kernel's own handler prints on standard output, which is for results only.
void report_on_stderr(const sc_core::sc_report& report, const sc_core::sc_actions& actions) {
  if ((actions & sc_core::SC_DISPLAY) != 0)
    frogsim::print_on_stderr(sc_core::sc_report_compose_message(report) + '\n');
  sc_core::sc_report_handler::default_handler(report,
                                              actions & ~sc_core::sc_actions{sc_core::SC_DISPLAY});
}

/// If one were closed, the first file to be opened would take its number, and get what is printed.
void occupy_standard_descriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

/// At once, since SystemC takes minutes to unwind a large design that is half built.
[[noreturn]] void quit_for_lack_of_memory() {
  frogsim::print_on_stderr(
      "frogsim: out of memory; try a smaller circuit or script, or fewer --jobs\n");
  std::_Exit(static_cast<int>(frogsim::cli::ExitStatus::kBadInput));
}

}  // namespace

#ifdef FROGSIM_WITH_MIMALLOC
// mimalloc's own operator new aborts when memory runs out. Its delete suits its malloc as well.
void* operator new(std::size_t size) {
  if (void* memory = std::malloc(size)) return memory;
  quit_for_lack_of_memory();
}
void* operator new[](std::size_t size) { return operator new(size); }
#endif

int sc_main(int argc, char* argv[]) {
  using frogsim::cli::ExitStatus;
  sc_core::sc_report_handler::set_handler(report_on_stderr);
  try {
    return static_cast<int>(frogsim::cli::dispatch(argc, argv));
  } catch (const std::bad_alloc&) {
    quit_for_lack_of_memory();
  } catch (const std::exception& error) {
    frogsim::print_on_stderr(fmt::format("frogsim: {}\n", error.what()));
  }
  return static_cast<int>(ExitStatus::kBadInput);
}

int main(int argc, char* argv[]) {
  setenv("SC_COPYRIGHT_MESSAGE", "DISABLE", /*replace=*/1);
  // A closed pipe or a file size limit is then a failed write like any other, and is cleaned up.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, no child's exit status could be read.
  occupy_standard_descriptors();
  return sc_core::sc_elab_and_sim(argc, argv);
}
