#pragma once

#include "modules/hclsa/stage.h"
#include "modules/hclsa/task.h"
#include "modules/hclsa/traits.h"
#include "modules/kit/random.h"

namespace frogsim::hclsa {

/// The calling side of a four-phase handshake: `request` rises, `done` rises, `request` falls,
/// `done` falls. `goal` and `persist` hold throughout.
class Caller : public sc_core::sc_module {
 public:
  kit::Input<bool> done{"done"};
  kit::Output<bool> request, persist;
  kit::Output<Displacement> goal;

 protected:
  Caller(const sc_core::sc_module_name& name, Time delay)
      : sc_module(name),
        request{"request", {delay}},
        persist{"persist", {delay}},
        goal{"goal", {delay}} {}

  void call(Displacement wanted, bool until_met) {
    goal.write(wanted);
    persist.write(until_met);
    request.write(true);
  }
};

/// Calls the root again and again. Each call is one interaction.
class Environment : public Caller {
 public:
  SC_HAS_PROCESS(Environment);
  Environment(const sc_core::sc_module_name& name, Displacement task, Time delay)
      : Caller(name, delay), task_(task) {
    SC_METHOD(interact);
    sensitive << done;
  }

 private:
  void interact() {
    if (done.read()) {
      request.write(false);
    } else {
      call(task_, /*until_met=*/true);
    }
  }

  Displacement task_;
};

/// Turns a choice at `parent_height` into a call on the level below. `ready` follows `start` once
/// the handshake is over.
class Link : public Caller {
 public:
  kit::Input<bool> start{"start"};
  kit::Input<std::size_t> choice{"choice"};
  kit::Input<Displacement> reached{"reached"};
  kit::Output<Displacement> achieved;
  kit::Output<bool> ready;

  SC_HAS_PROCESS(Link);
  Link(const sc_core::sc_module_name& name, int parent_height, const Traits& traits,
       kit::Random stream)
      : Caller(name, traits.delays.link),
        achieved{"achieved", {traits.delays.link}},
        ready{"ready", {traits.delays.link}},
        scale_(scale_at(parent_height)),
        coordination_(traits.coordination),
        stream_(stream) {
    SC_METHOD(delegate);
    sensitive << start;
    dont_initialize();
    SC_METHOD(collect);
    sensitive << done;
    dont_initialize();
  }

 private:
  void delegate() { call(kSubgoals.at(choice.read()) * scale_, stream_.chance(coordination_)); }
  void collect() {
    if (done.read()) {
      achieved.write(reached.read());
      request.write(false);
    } else {
      ready.write(start.read());
    }
  }

  int scale_;
  double coordination_;
  kit::Random stream_;
};

/// Carries out the choices of height 0, which has no level to call.
class Mover : public Stage {
 public:
  kit::Input<std::size_t> choice{"choice"};
  kit::Output<Displacement> achieved;

  Mover(const sc_core::sc_module_name& name, Time delay)
      : Stage(name, delay), achieved{"achieved", {delay}} {}

 private:
  void act() override { achieved.write(kMoves.at(choice.read())); }
};

}  // namespace frogsim::hclsa
