#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "src/support/scratch_directory.h"

namespace frogsim {

/// Another program, found on PATH and started without a shell. It has a process group of its own,
/// so Ctrl-C reaches it only through wait().
class ToolProcess {
 public:
  struct Ending {
    bool has_failed;
    std::string said;  ///< On standard output and standard error.
  };

  /// Throws a UserError that ends with `advice` if it cannot be started.
  ToolProcess(std::vector<std::string> command, std::string_view advice);
  ToolProcess(const ToolProcess&) = delete;
  ~ToolProcess();

  /// Writes to its standard input. If it has stopped reading, wait() tells of a failure.
  void feed(std::string_view bytes);
  /// Ends its input, and waits for it. Ends it once `should_stop`, if that is given, says so.
  Ending wait(const std::function<bool()>& should_stop = {});

 private:
  ScratchDirectory scratch_;
  pid_t child_ = 0;
  int input_ = -1;
  bool has_refused_input_ = false;
};

}  // namespace frogsim
