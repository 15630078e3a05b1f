#include "testbench/kit/on_kernel.h"

#include <stdexcept>

#include "src/support/quantities.h"
#include "src/support/user_error.h"

namespace frogsim::kit {
void advance(Time span) {
  // The kernel's clock would wrap without a word.
  if (span > kLongestRun - now())
    throw UserError("the run would pass the limit of 1,000,000 simulated seconds; shorten it");
  sc_core::sc_start(kernel_time(span));
}

bool advance_until(const std::function<bool()>& is_done, Time patience) {
  const Time start = now();
  while (!is_done()) {
    if (!sc_core::sc_pending_activity()) return false;
    const Time wait{static_cast<Time::rep>(sc_core::sc_time_to_pending_activity().value())};
    if (now() - start + wait > patience) return false;
    advance(wait + kPicosecond);
  }
  return true;
}

}  // namespace frogsim::kit
