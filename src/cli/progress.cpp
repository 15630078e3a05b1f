#include "src/cli/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace frogsim::cli {
namespace {

constexpr std::chrono::milliseconds kFirstDraw{500};
constexpr std::chrono::milliseconds kBetweenDraws{100};
constexpr std::size_t kWidth = 30;
constexpr const char* kClearLine = "\r\033[K";

// In a narrow terminal a wrapped bar would leave a line behind at each redraw.
constexpr const char* kWrapOff = "\033[?7l";
constexpr const char* kWrapOn = "\033[?7h";

}  // namespace

ProgressBar::ProgressBar(std::size_t total, std::string noun)
    : total_(std::max<std::size_t>(total, 1)),
      noun_(std::move(noun)),
      is_on_terminal_(isatty(STDERR_FILENO) == 1),
      next_draw_(start_ + kFirstDraw) {}

void ProgressBar::draw(std::size_t done) {
  done = std::min(done, total_);
  const Clock::time_point now = Clock::now();
  const std::chrono::duration<double> elapsed = now - start_;
  const double left = elapsed.count() * static_cast<double>(total_ - done) /
                      static_cast<double>(std::max<std::size_t>(done, 1));
  std::cerr << fmt::format("{}{}[{:<{}}] {} {} of {}, {:.0f} s left{}", kClearLine, kWrapOff,
                           std::string(kWidth * done / total_, '#'), kWidth, noun_, done, total_,
                           left, kWrapOn);
  is_drawn_ = true;
  next_draw_ = now + kBetweenDraws;
}

void ProgressBar::erase() {
  if (std::exchange(is_drawn_, false)) std::cerr << kClearLine;
}

}  // namespace frogsim::cli
