#pragma once

#include <optional>

#include "modules/frog/shape.h"
#include "modules/frog/tstar.h"

namespace frogsim::frog {

/// The input that clocks decay: up during a read. It exists only where decay does.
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
  Bank<In> in_use;  ///< By position: whether it ages.
  Out out{"OUT"};

  Chain(const sc_core::sc_module_name& module_name, const Shape& shape);

  Tap written(std::size_t position) { return tstar[position].written; }

 private:
  Bank<TStar> tstar;
  Bank<Decay> decay;
  Maximum max;
};

}  // namespace frogsim::frog
