#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "src/cli/interrupt.h"
#include "src/cli/progress.h"
#include "src/support/monitor.h"

namespace frogsim::cli {

/// Shows an experiment's progress, and stops it on Ctrl-C.
class TerminalMonitor final : public Monitor {
 public:
  void begin(std::size_t total, const std::string& noun) override {
    done_ = 0;
    bar_.emplace(total, noun);
  }

  void advance() override {
    const std::size_t done = ++done_;
    const std::unique_lock lock{mutex_, std::try_to_lock};
    if (lock && bar_ && bar_->is_due()) bar_->draw(done);
  }

  bool should_stop() const override { return was_interrupted(); }
  void finish() { bar_.reset(); }

 private:
  std::atomic<std::size_t> done_ = 0;
  std::mutex mutex_;
  std::optional<ProgressBar> bar_;
};

}  // namespace frogsim::cli
