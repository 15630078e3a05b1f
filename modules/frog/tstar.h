#pragma once

#include "modules/frog/blocks.h"
#include "modules/frog/shape.h"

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

  TStar(const sc_core::sc_module_name& module_name, const Shape& shape);

 private:
  void wire_as_figure(const Rule& transmittance);
  void wire_as(const TStarWiring& wiring, const Rule& transmittance);

  Bank<Part> blocks_;
};

}  // namespace frogsim::frog
