#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "src/analysis/proof/term.h"
#include "src/netlist/netlist.h"
#include "src/support/monitor.h"

namespace frogsim {

/// Proves what the nets of logic without memory settle to, for all values, by the elements' own
/// rules. It goes a stage at a time: a net that has been proved stands as a variable for later
/// ones.
class LogicProver {
 public:
  /// Why a net may not be as specified.
  struct Mismatch {
    std::vector<NetId> elements;     ///< Those that lie between it and the variables.
    std::optional<z3::model> model;  ///< Values at which it differs. None if Z3 gave up.
  };

  /// Once the monitor says to stop, it gives up on all that is left.
  LogicProver(const Netlist& netlist, const Monitor& monitor)
      : netlist_(netlist), monitor_(monitor) {}

  /// Lets a net take any value, whatever drives it. A net that is missing gives a loose variable.
  Term variable(std::optional<NetId> net);
  /// The same for a net that is only ever 0 or 1.
  Truth flag(std::optional<NetId> net);
  void assume(const Truth& fact) { assumptions_.push_back(fact.formula); }

  std::optional<Mismatch> compare(NetId net, const Term& specified);
  /// Whether it is above 0 just when specified.
  std::optional<Mismatch> compare_presence(NetId net, const Truth& specified);

  /// Gives `specified` for later stages to use: as a variable, if the net is there and equals it.
  Term lemma(std::optional<NetId> net, const Term& specified);
  Truth lemma(std::optional<NetId> net, const Truth& specified);

  /// What a variable is in a mismatch's model.
  Value value_in(const z3::model& model, NetId net) const;

  /// From now on it gives up soon, which leaves a mismatch with no model.
  void hurry() { is_in_a_hurry_ = true; }

 private:
  bool is_lemma(std::optional<NetId> net, const Term& specified);
  Term term_of(NetId root, std::vector<NetId>& elements);
  std::optional<Mismatch> refute(const Truth& claim, std::vector<NetId> elements) const;
  void add_facts_behind(const z3::expr& formula, bool with_definitions, z3::solver& solver) const;

  const Netlist& netlist_;
  const Monitor& monitor_;
  bool is_in_a_hurry_ = false;
  std::unordered_map<NetId, Term> variables_;
  std::unordered_map<unsigned, z3::expr> definitions_;  ///< By a lemma's variable.
  std::vector<z3::expr> assumptions_;
  std::vector<NetId> lost_lemmas_;
  int variable_count_ = 0;
};

}  // namespace frogsim
