#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "modules/core/change_log.h"
#include "modules/core/time_wheel.h"
#include "src/netlist/graph.h"
#include "testbench/common/engine.h"

namespace frogsim {

/// Runs an extracted netlist from flat arrays, with the modules' own rules, delay logic and wheel
/// but no SystemC. Any number can run at once, on any threads.
class FastEngine final : public Engine {
 public:
  FastEngine(const Netlist& netlist, const Delays& delays, std::optional<StuckAt> fault = {});

  Time now() const override { return wheel_->now(); }
  void advance_to(Time time) override;
  void drive(NetId input, Value value) override;
  Value value(NetId net) const override { return values_[net]; }
  ElementState state(NetId element) const override { return nodes_[element].state; }
  bool is_busy() const override;
  void add_sink(ChangeSink& sink) override { log_.add_sink(sink); }
  std::uint64_t change_count() const override { return log_.count(); }

 private:
  struct Node {
    Time delay{};
    Projection projection;
    Rule rule;
    ElementState state;
    DelayModel model = DelayModel::kInertial;
    bool awaits_evaluation = false;
    bool is_stuck = false;
  };

  struct Arrival {
    NetId net{};
    Value value;
    Projection::Ticket ticket{};
  };

  void commit(NetId net, Value value);
  void commit_due(Time time);
  void queue_evaluation(NetId net);
  void evaluate();

  Adjacency inputs_, readers_;
  PerNet<Value> values_;
  PerNet<Node> nodes_;
  std::unique_ptr<TimeWheel<Arrival>> wheel_ = std::make_unique<TimeWheel<Arrival>>();
  std::vector<NetId> to_evaluate_;
  ChangeLog log_;
};

}  // namespace frogsim
