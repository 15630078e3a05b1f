#pragma once

#include "modules/frog/chain.h"

namespace frogsim::frog {

/// A memory (Figure 3.2): one chain for each non-empty subset of the visuals, so that `chain13`
/// sees visuals 1 and 3. Level k is the greatest output among the chains with k inputs.
class Memory : public Part {
 public:
  Bank<In> a;
  In b{"B"}, nbhood{"NBHOOD"};
  ReadInput read;
  Bank<In> in_use;
  Bank<Out> level;
  Bank<Out> written;  ///< By position: above 0 once it is written in any chain of level 1.

  Memory(const sc_core::sc_module_name& module_name, const Shape& shape);

 private:
  Bank<sc_module> parts;
};

}  // namespace frogsim::frog
