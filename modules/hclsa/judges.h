#pragma once

#include <cstdlib>

#include "modules/hclsa/stage.h"
#include "modules/hclsa/trial.h"

namespace frogsim::hclsa {

/// Gives a level one error for a whole trial.
class Judge : public Stage {
 public:
  kit::Output<int> error;

 protected:
  Judge(const sc_core::sc_module_name& name, Time delay)
      : Stage(name, delay), error{"error", {delay}} {}
};

/// Judges a child, or a lone level, by its city-block distance from its goal.
class DistanceUnit : public Judge {
 public:
  kit::Input<Displacement> goal{"goal"}, reached{"reached"};

  DistanceUnit(const sc_core::sc_module_name& name, Time delay) : Judge(name, delay) {}

 private:
  void act() override {
    error.write(std::abs(goal.read().x - reached.read().x) +
                std::abs(goal.read().y - reached.read().y));
  }
};

/// Judges a root above height 0 by how many of its transitions are not the route's.
class RouteChecker : public Judge {
 public:
  kit::Input<Trial> trial{"trial"};

  RouteChecker(const sc_core::sc_module_name& name, int height, Time delay)
      : Judge(name, delay), scale_(scale_at(height)) {}

 private:
  void act() override {
    int wrong = 0;
    for (const Decision& decision : trial.read().decisions()) {
      if (decision.achieved != kRoute.at(decision.address.step) * scale_) ++wrong;
    }
    error.write(wrong);
  }

  int scale_;
};

}  // namespace frogsim::hclsa
