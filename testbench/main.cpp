// The program: the command line, with FROG's circuits and every other machine.

#include <systemc>

#include "src/cli/program.h"
#include "testbench/kit/registry.h"
#include "testbench/kit/verbs/machine_verbs.h"

#ifdef FROGSIM_WITH_MIMALLOC
#include <mimalloc.h>

// mimalloc's own operator new aborts when memory runs out. Its delete suits its malloc as well.
void* operator new(std::size_t size) {
  if (void* memory = std::malloc(size)) return memory;
  frogsim::cli::quit_for_lack_of_memory();
}
void* operator new[](std::size_t size) { return operator new(size); }
#endif

int sc_main(int argc, char* argv[]) {
  std::vector<frogsim::cli::BehaviouralModel> models;
  std::ranges::transform(frogsim::kit::machines(), std::back_inserter(models),
                         frogsim::kit::verbs_of);
  return frogsim::cli::run_program(argc, argv, models);
}

int main(int argc, char* argv[]) {
#ifdef FROGSIM_WITH_MIMALLOC
  // Faults on fresh pages are otherwise a quarter of elaboration.
  mi_option_enable(mi_option_large_os_pages);
#endif
  frogsim::cli::prepare_process();
  return sc_core::sc_elab_and_sim(argc, argv);
}
