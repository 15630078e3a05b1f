#pragma once

#include <deque>

#include "modules/art2/arithmetic.h"

namespace frogsim::art2 {

/// One node's weights in one direction. While it learns, `next` is a step nearer to p than `z`, and
/// the clock stores it. So a step and the pass that uses it fit in one clock.
class Weights : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, learn{"learn"};
  kit::Input<Node> winner{"winner"};
  kit::Input<Vector> p{"p"};
  kit::Output<Vector> z, next;

  SC_HAS_PROCESS(Weights);
  Weights(const sc_core::sc_module_name& name, const Traits& traits, Node node, double first)
      : sc_module(name),
        z{"z", {traits.delays.gate}, Vector(traits.width, first)},
        next{"next", {traits.delays.adder}, Vector(traits.width, first)},
        node_(node),
        rate_(traits.rate) {
    SC_METHOD(step);
    sensitive << learn << winner << p << z;
    SC_METHOD(store);
    sensitive << clock.rising();
    dont_initialize();
  }

 private:
  bool is_learning() const { return learn.read() && winner.read() == node_; }

  void step() {
    if (is_learning()) {
      next.write(plus_scaled(z.read(), rate_, plus_scaled(p.read(), -1, z.read())));
    } else {
      next.write(z.read());
    }
  }
  void store() {
    if (is_learning()) z.write(next.read());
  }

  Node node_;
  double rate_;
};

/// A category node: its bottom-up weights, which score p, and its top-down template.
class WeightCell : public sc_core::sc_module {
 public:
  kit::Input<bool> clock{"clock"}, learn{"learn"};
  kit::Input<Node> winner{"winner"};
  kit::Input<Vector> p{"p"};
  Weights up, down;
  DotProduct score;

  WeightCell(const sc_core::sc_module_name& name, const Traits& traits, Node node)
      : sc_module(name),
        up{"up", traits, node, unused_weight(traits)},
        down{"down", traits, node, 0},
        score{"score", traits} {
    for (Weights* weights : {&up, &down}) {
      weights->clock(clock);
      weights->learn(learn);
      weights->winner(winner);
      weights->p(p);
    }
    score.left(p);
    score.right(up.z);
  }

 private:
  /// Makes an unused node's weights as long as learnt ones get, which is 1 / (1 - d).
  static double unused_weight(const Traits& traits) {
    return 1 / ((1 - traits.d) * std::sqrt(static_cast<double>(traits.width)));
  }
};

/// Sends d times the winner's template down to F1 while `enable` is high, and otherwise zero.
class Feedback : public sc_core::sc_module {
 public:
  kit::Input<bool> enable{"enable"};
  kit::Input<Node> winner{"winner"};
  std::deque<kit::Input<Vector>> templates;
  kit::Output<Vector> out;

  SC_HAS_PROCESS(Feedback);
  Feedback(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), out{"out", {traits.delays.gate}, Vector(traits.width)}, d_(traits.d) {
    SC_METHOD(select);
    sensitive << enable << winner;
    for (Node node = 0; node < traits.categories; ++node)
      sensitive << templates.emplace_back(("template" + std::to_string(node)).c_str());
  }

 private:
  void select() {
    Vector sent(out.read().size());
    if (enable.read() && winner.read() != kNoNode)
      sent = plus_scaled(sent, d_, templates[static_cast<std::size_t>(winner.read())].read());
    out.write(std::move(sent));
  }

  double d_;
};

}  // namespace frogsim::art2
