#pragma once

#include <map>

#include "modules/hclsa/schemes.h"
#include "modules/hclsa/stage.h"
#include "modules/hclsa/trial.h"

namespace frogsim::hclsa {

/// Rewards or penalises all the rows of a trial alike. It keeps each automaton's expected error.
class UpdateUnit : public Stage {
 public:
  kit::Input<Displacement> goal{"goal"};
  kit::Input<Trial> trial{"trial"};
  kit::Input<int> error{"error"};
  kit::Output<Verdict> verdict;
  kit::Output<Trial> revised;

  UpdateUnit(const sc_core::sc_module_name& name, Scheme scheme, Time delay)
      : Stage(name, delay),
        verdict{"verdict", {delay}},
        revised{"revised", {delay}},
        scheme_(scheme) {}

 private:
  void act() override {
    double& expected = expected_.try_emplace(goal.read(), error.read()).first->second;
    const Compensation due = compensation(scheme_, error.read(), expected);
    expected += kExpectationRate * (error.read() - expected);
    Trial copy = trial.read();
    for (Decision& decision : copy.decisions()) {
      if (due.verdict == Verdict::kReward) decision.row.reward(decision.choice, due.share);
      if (due.verdict == Verdict::kPenalty) decision.row.penalise(decision.choice, due.share);
    }
    verdict.write(due.verdict);
    revised.write(copy);
  }

  Scheme scheme_;
  std::map<Displacement, double> expected_;
};

}  // namespace frogsim::hclsa
