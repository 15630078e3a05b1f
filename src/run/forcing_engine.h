#pragma once

#include <vector>

#include "src/netlist/forces.h"
#include "src/run/engine.h"

namespace frogsim {

/// Puts a run's forces between any engine and any testbench. Like an input's, a force's edge comes
/// after a sample that is taken at the same instant.
class ForcingEngine final : public Engine {
 public:
  ForcingEngine(Engine& inner, const Forces& forces, const Delays& delays);

  void advance_to(Time time) override;
  void drive(NetId input, Value value) override;

  Time now() const override { return inner_.now(); }
  void force(NetId net, std::optional<Value> value) override { inner_.force(net, value); }
  Value value(NetId net) const override { return inner_.value(net); }
  Value output(NetId net) const override { return inner_.output(net); }
  ElementState state(NetId element) const override { return inner_.state(element); }
  bool is_busy() const override { return inner_.is_busy(); }
  void add_sink(ChangeSink& sink) override { inner_.add_sink(sink); }
  std::uint64_t change_count() const override { return inner_.change_count(); }

 private:
  /// In their order within an instant, which keeps a net from showing a value for no time at all.
  /// The testbench's drives come after the first.
  enum class Act : std::uint8_t {
    kTake,
    kRelease,
    kFreeze,  ///< Just before kTake, to hide a result that falls due at that very instant.
  };
  struct Move {
    Time time;
    Act act;
    NetId net;
    Value value;
  };

  void make_next_move();

  Engine& inner_;
  std::vector<Move> moves_;  ///< Latest first.
};

}  // namespace frogsim
