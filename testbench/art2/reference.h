#pragma once

#include <valarray>

#include "testbench/art2/presentation.h"

namespace frogsim::art2 {

/// ART2's equations in their order, with no clock or delays, to check the circuit against.
class Reference {
 public:
  explicit Reference(const Traits& traits);

  Result present(const Pattern& pattern);

 private:
  using Array = std::valarray<double>;
  struct Activity {
    Array u, p, q;
  };

  void pass(Activity& layer, const Array& in, const Array& top_down) const;
  Activity settled(const Array& in) const;
  void run_f1(int passes);
  double score(std::size_t node) const;
  double match() const;
  void choose();
  /// Bars the winner if it fails.
  bool passes_test();
  bool all_barred() const;
  void search_cleanly(Result& result);
  void race(Result& result, bool learning);
  void learn();

  Traits traits_;
  std::vector<Array> up_, down_;
  Array q0_;
  Activity f1_;
  std::vector<bool> barred_;
  std::size_t winner_ = 0;
};

}  // namespace frogsim::art2
