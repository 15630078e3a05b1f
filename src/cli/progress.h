#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <string>

#include "src/cli/interrupt.h"
#include "src/support/monitor.h"

namespace frogsim::cli {

/// A bar on standard error, drawn only on a terminal, and only once a run has proved long.
class ProgressBar {
 public:
  ProgressBar(std::size_t total, std::string noun);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// Whether it is time to draw again.
  bool is_due() const { return is_on_terminal_ && Clock::now() >= next_draw_; }
  void draw(std::size_t done);
  bool is_drawn() const { return is_drawn_; }
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t total_;
  std::string noun_;
  bool is_on_terminal_;
  bool is_drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_draw_;
};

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
