#pragma once

#include <optional>

#include "modules/frog/tstar.h"

namespace frogsim::frog {

/// The sizes of a memory. The defaults are those of 1973.
struct Shape {
  std::size_t visuals = 4;
  std::size_t chain_length = 3;
  Value decay_step{};  ///< 0 leaves the decay elements out.

  bool decays() const { return !decay_step.is_zero(); }
};

/// The input that clocks decay: up during a read of this plane. It exists only where decay does.
class ReadInput {
 public:
  explicit ReadInput(const Shape& shape) {
    if (shape.decays()) port_.emplace("READ");
  }

  In& operator*() { return port_.value(); }
  void connect(ReadInput& enclosing) {
    if (port_) port_->connect(*enclosing);
  }

 private:
  std::optional<In> port_;
};

/// T*-elements in a row (Figures 2.2 and 3.1). NBHOOD ripples along it until one takes the write.
class Chain : public Part {
 public:
  Bank<In> a;
  In b{"B"}, nbhood{"NBHOOD"};
  ReadInput read;
  Out out{"OUT"};

  Chain(const sc_core::sc_module_name& module_name, const Shape& shape);

 private:
  Bank<TStar> tstar;
  Bank<Decay> decay;
  Maximum max;
};

}  // namespace frogsim::frog
