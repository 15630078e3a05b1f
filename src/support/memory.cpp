#include "src/support/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "src/support/user_error.h"

namespace frogsim {
namespace {

std::size_t most_bytes() {
  rlimit allowed{};
  getrlimit(RLIMIT_AS, &allowed);
  return std::min<std::size_t>(
      allowed.rlim_cur, static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)));
}

}  // namespace

void require_memory(std::size_t bytes, std::string_view what, std::string_view advice) {
  constexpr std::size_t kProgram = 80'000 * kKilobyte;  // With its libraries.
  static const std::size_t most = most_bytes();
  if (kProgram + bytes <= most) return;
  throw UserError("{} needs more than the {} MB of memory that there is; {}", what,
                  most / kKilobyte / kKilobyte, advice);
}

}  // namespace frogsim
