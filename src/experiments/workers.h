#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "src/run/design.h"

namespace frogsim {

/// Follows a long job from outside. Its methods may be called from any thread.
class Monitor {
 public:
  virtual ~Monitor() = default;
  virtual void begin(std::size_t /*total*/, const std::string& /*noun*/) {}
  virtual void advance() {}
  virtual bool should_stop() const { return false; }
};

/// Calls `work` for each number below `count`, in any order, until the monitor says to stop. It
/// uses all cores, unless `design` can run only on SystemC.
void for_each_index(std::size_t count, const Design& design, Monitor& monitor,
                    const std::function<void(std::size_t)>& work);

/// From now on, uses at most this many threads.
void limit_threads(std::size_t most);

}  // namespace frogsim
