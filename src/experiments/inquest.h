#pragma once

#include <map>
#include <optional>
#include <vector>

#include "src/experiments/ruling.h"
#include "src/run/design.h"
#include "src/run/simulation.h"

namespace frogsim {

/// A run that fails, as SystemC ran it.
struct Counterexample {
  Design design;
  Finding finding;
  std::vector<std::string> corner{};  ///< The settings that pin it to its die, if it needs any.
};

/// Takes a design's proof, and turns each of its doubts into a short counterexample if it can.
class Inquest {
 public:
  struct Result {
    const Check* check = nullptr;
    const Doubt* doubt = nullptr;
    std::vector<const Edit*> edits;  ///< Those that may be to blame.
    std::optional<Counterexample> counterexample{};
  };

  /// The design's own input is taken across the tolerance only `with_own_input`.
  Inquest(const Dies& dies, bool with_own_input, Monitor& monitor);
  Inquest(const Inquest&) = delete;

  const Proof& proof() const { return proof_; }
  /// Without those doubts that only repeat an earlier one.
  const std::vector<Result>& results() const { return results_; }
  /// The edits that touch any of these elements. One that was removed counts as the first that
  /// read it.
  std::vector<const Edit*> edits_among(std::span<const NetId> elements) const;

 private:
  std::optional<Counterexample> refute(const Doubt& doubt);

  const Design& design_;
  Monitor& monitor_;
  std::span<const Edit> edits_;
  Proof proof_;
  std::vector<Result> results_;
  std::map<std::vector<std::string>, std::optional<Counterexample>> hunted_;  ///< By corner.
};

}  // namespace frogsim
