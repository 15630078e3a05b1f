#pragma once

#include <chrono>

#include "src/support/monitor.h"

namespace frogsim {

/// A monitor that also stops a job once its time is up.
class Deadline final : public Monitor {
 public:
  Deadline(Monitor& outer, std::chrono::seconds limit) : outer_(outer), limit_(limit) {}

  void begin(std::size_t total, const std::string& noun) override { outer_.begin(total, noun); }
  void advance() override { outer_.advance(); }
  bool should_stop() const override { return outer_.should_stop() || has_passed(); }

  bool has_passed() const { return Clock::now() - start_ >= limit_; }
  std::chrono::seconds limit() const { return limit_; }

 private:
  using Clock = std::chrono::steady_clock;

  Monitor& outer_;
  std::chrono::seconds limit_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace frogsim
