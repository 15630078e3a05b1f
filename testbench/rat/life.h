#pragma once

#include "modules/rat/rat.h"
#include "src/support/monitor.h"
#include "testbench/kit/on_kernel.h"
#include "testbench/rat/conditions.h"
#include "testbench/rat/reference.h"

namespace frogsim::rat {

/// One rat on the kernel, a tick at a time.
class Life {
 public:
  Life(const Conditions& conditions, std::uint64_t seed)
      : tick_(conditions.traits.tick),
        limit_(conditions.ticks),
        rat_("rat", conditions.traits, conditions.scatter_cheese(seed)) {}

  Rat& rat() { return *rat_; }
  const std::vector<bool>& cheese() const { return rat_->world.cheese(); }
  int age() const { return age_; }
  bool is_alive() const { return rat_->body.energy.read() > 0; }
  bool is_over() const { return age_ == limit_ || !is_alive(); }
  State state() const {
    const Body& body = rat_->body;
    return {body.position.read(), body.heading.read(), body.energy.read(), body.eaten.read()};
  }

  /// The first tick comes after one of rest, in which the eye settles.
  void tick() { kit::advance(++age_ == 1 ? 2 * tick_ : tick_); }

 private:
  Time tick_;
  int limit_;
  int age_ = 0;
  kit::OnKernel<Rat> rat_;
};

/// In a whole life, or until the monitor says to stop.
inline std::int64_t cheese_eaten(const Conditions& conditions, std::uint64_t seed,
                                 const Monitor& monitor) {
  Life life{conditions, seed};
  while (!life.is_over() && !monitor.should_stop()) life.tick();
  return life.state().eaten;
}

}  // namespace frogsim::rat
