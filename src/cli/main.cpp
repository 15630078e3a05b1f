#include <csignal>
#include <cstdlib>
#include <iostream>
#include <systemc>

#include "src/cli/command_line.h"

namespace {

/// The kernel's own handler prints on standard output, which is for results only.
void report_on_stderr(const sc_core::sc_report& report, const sc_core::sc_actions& actions) {
  if ((actions & sc_core::SC_DISPLAY) != 0)
    std::cerr << sc_core::sc_report_compose_message(report) << '\n';
  sc_core::sc_report_handler::default_handler(report,
                                              actions & ~sc_core::sc_actions{sc_core::SC_DISPLAY});
}

}  // namespace

int sc_main(int argc, char* argv[]) {
  using frogsim::cli::ExitStatus;
  sc_core::sc_report_handler::set_handler(report_on_stderr);
  try {
    return static_cast<int>(frogsim::cli::dispatch(argc, argv));
  } catch (const std::bad_alloc&) {
    std::cerr << "frogsim: out of memory; try a smaller circuit or script\n";
  } catch (const std::exception& error) {
    std::cerr << "frogsim: " << error.what() << '\n';
  }
  return static_cast<int>(ExitStatus::kBadInput);
}

int main(int argc, char* argv[]) {
  setenv("SC_COPYRIGHT_MESSAGE", "DISABLE", /*replace=*/1);
  // A closed pipe or a file size limit is then a failed write like any other, and is cleaned up.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  return sc_core::sc_elab_and_sim(argc, argv);
}
