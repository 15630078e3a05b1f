// The program that scripts/fuzz runs. libFuzzer supplies main(), and takes all the options, so the
// environment variable FUZZ_TARGET chooses the target. Without it, this writes each target's seeds
// to a folder of that name, and prints the names.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "src/support/user_error.h"
#include "tests/fuzz/targets.h"

namespace {

using frogsim::fuzz::Target;
using frogsim::fuzz::targets;

const Target* chosen = nullptr;

void write_seeds(const Target& target) {
  const std::filesystem::path folder{target.name};
  std::filesystem::create_directories(folder);
  int number = 0;
  for (const std::string& seed : target.seeds())
    std::ofstream{folder / fmt::format("seed{}", ++number)} << seed;
  fmt::print("{}\n", target.name);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("FUZZ_TARGET");
  if (name == nullptr) {
    std::ranges::for_each(targets(), write_seeds);
    std::exit(EXIT_SUCCESS);
  }
  const auto target = std::ranges::find(targets(), name, &Target::name);
  if (target == targets().end()) {
    fmt::print(stderr, "no fuzz target is named {}\n", name);
    std::exit(EXIT_FAILURE);
  }
  chosen = &*target;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen->read({data, data + size});
  } catch (const frogsim::UserError&) {
  }
  return 0;
}

// SystemC's library does not link without it.
extern "C" int sc_main(int /*argc*/, char* /*argv*/[]) { return 0; }
