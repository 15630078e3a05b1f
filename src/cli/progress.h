#pragma once

#include <chrono>
#include <string>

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

}  // namespace frogsim::cli
