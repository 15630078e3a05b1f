#pragma once

#include "modules/frog/blocks.h"

namespace frogsim::frog {

/// The T*-element of Figure 2.3: one memory cell, for one pattern of visuals and up to two tastes.
/// A write drives A, B and C; a read drives A alone.
class TStar : public Part {
 public:
  Bank<In> a;  ///< Visuals.
  In b{"B"};   ///< Taste or pain.
  In c{"C"};   ///< NBHOOD.
  Out d{"D"};  ///< What it has learned, while a read matches.
  Out e{"E"};  ///< NBHOOD for the next element.
  /// Ours: the first taste, by which decay knows that this element has been written.
  Out written{"WRITTEN"};

  TStar(const sc_core::sc_module_name& module_name, std::size_t visuals,
        bool rounds_t_step = false);

 private:
  Block1 block1{"block1"};
  Block2 block2;
  Block3 block3{"block3"};
  Block4 block4{"block4"};
  Block5 block5{"block5"};
  Block6 block6{"block6"};
  Block7 block7;
  Block8 block8{"block8"};
};

}  // namespace frogsim::frog
