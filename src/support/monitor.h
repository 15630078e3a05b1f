#pragma once

#include <cstddef>
#include <string>

namespace frogsim {

/// Follows a long job from outside. Its methods may be called from any thread.
class Monitor {
 public:
  virtual ~Monitor() = default;
  virtual void begin(std::size_t /*total*/, const std::string& /*noun*/) {}
  virtual void advance() {}
  virtual bool should_stop() const { return false; }
};

}  // namespace frogsim
