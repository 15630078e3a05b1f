#include "src/analysis/proof/logic_prover.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace frogsim {
namespace {

Term level_of(const Truth& truth) { return choose(truth, kOne, kZero); }

}  // namespace

Term LogicProver::variable(std::optional<NetId> net) {
  z3::context& context = z3_context();
  const Term term{context.constant(context.int_symbol(variable_count_++), context.int_sort())};
  return net ? variables_.try_emplace(*net, term).first->second : term;
}

Truth LogicProver::flag(std::optional<NetId> net) {
  z3::context& context = z3_context();
  Truth truth{context.constant(context.int_symbol(variable_count_++), context.bool_sort())};
  if (net) variables_.insert_or_assign(*net, level_of(truth));
  return truth;
}

// What no rule of present inputs gives may be anything: a net on a loop, or one that remembers.
Term LogicProver::term_of(NetId root, std::vector<NetId>& elements) {
  std::unordered_map<NetId, std::optional<Term>> terms;
  const auto known = [&](NetId net) {
    if (const auto entry = variables_.find(net); entry != variables_.end()) return entry->second;
    const std::optional<Term>& term = terms.at(net);
    return term ? *term : variable(std::nullopt);
  };
  for (std::vector<std::pair<NetId, bool>> stack{{root, false}}; !stack.empty();) {
    const auto [id, has_inputs] = stack.back();
    stack.pop_back();
    const Net& net = netlist_[id];
    if (has_inputs) {
      ElementState none;
      terms[id] = apply(net.rule, none, net.inputs.size(),
                        [&](std::size_t pin) { return known(net.inputs[pin]); });
    } else if (!variables_.contains(id) && terms.try_emplace(id).second) {
      elements.push_back(id);
      if (net.is_input() || !has_formula(net.rule.kind)) {
        terms[id] = variable(std::nullopt);
        continue;
      }
      stack.emplace_back(id, true);
      for (const NetId input : net.inputs) stack.emplace_back(input, false);
    }
  }
  return known(root);
}

void LogicProver::add_facts_behind(const z3::expr& formula, bool with_definitions,
                                   z3::solver& solver) const {
  std::unordered_set<unsigned> seen;
  for (std::vector<z3::expr> stack{formula}; !stack.empty();) {
    const z3::expr part = stack.back();
    stack.pop_back();
    if (!seen.insert(part.id()).second) continue;
    for (unsigned i = 0; i < part.num_args(); ++i) stack.push_back(part.arg(i));
    if (part.is_const() && part.is_int() && !part.is_numeral())
      solver.add(part >= 0 && part <= Value::kStepsPerOne);
    if (const auto entry = definitions_.find(part.id());
        with_definitions && entry != definitions_.end()) {
      solver.add(part == entry->second);
      stack.push_back(entry->second);
    }
  }
}

// What lies behind the variables seldom matters, and would slow Z3 down. So it comes second.
std::optional<LogicProver::Mismatch> LogicProver::refute(const Truth& claim,
                                                         std::vector<NetId> elements) const {
  if (monitor_.should_stop()) return Mismatch{std::move(elements), std::nullopt};
  if (claim.formula.simplify().is_true()) return std::nullopt;
  z3::solver solver = bounded_solver();
  solver.add(!claim.formula);
  for (const z3::expr& assumption : assumptions_) solver.add(assumption);
  z3::check_result result = z3::unknown;
  for (const bool with_definitions : {false, true}) {
    constexpr unsigned kStepsInAHurry = 300'000;
    if (is_in_a_hurry_) solver.set("rlimit", kStepsInAHurry);
    add_facts_behind(claim.formula, with_definitions, solver);
    result = solver.check();
    if (result == z3::unsat) return std::nullopt;
  }
  return Mismatch{std::move(elements),
                  result == z3::sat ? std::optional{solver.get_model()} : std::nullopt};
}

std::optional<LogicProver::Mismatch> LogicProver::compare(NetId net, const Term& specified) {
  std::vector<NetId> elements;
  const Term actual = term_of(net, elements);
  return refute(actual == specified, std::move(elements));
}

std::optional<LogicProver::Mismatch> LogicProver::compare_presence(NetId net,
                                                                   const Truth& specified) {
  std::vector<NetId> elements;
  const Truth actual = term_of(net, elements) > kZero;
  return refute(Truth{actual.formula == specified.formula}, std::move(elements));
}

// One that rests on a lost lemma is mostly lost too, and to show that takes seconds.
bool LogicProver::is_lemma(std::optional<NetId> net, const Term& specified) {
  if (!net || variables_.contains(*net)) return false;
  std::vector<NetId> elements;
  const Term actual = term_of(*net, elements);
  const bool is_unlikely = std::ranges::find_first_of(elements, lost_lemmas_) != elements.end();
  const bool was_in_a_hurry = std::exchange(is_in_a_hurry_, is_in_a_hurry_ || is_unlikely);
  const bool holds = !refute(actual == specified, std::move(elements));
  is_in_a_hurry_ = was_in_a_hurry;
  if (!holds) lost_lemmas_.push_back(*net);
  return holds;
}

Term LogicProver::lemma(std::optional<NetId> net, const Term& specified) {
  if (!is_lemma(net, specified)) return specified;
  Term term = variable(net);
  definitions_.emplace(term.steps.id(), specified.steps);
  return term;
}

Truth LogicProver::lemma(std::optional<NetId> net, const Truth& specified) {
  if (!is_lemma(net, level_of(specified))) return specified;
  Truth truth = flag(net);
  definitions_.emplace(truth.formula.id(), specified.formula);
  return truth;
}

Value LogicProver::value_in(const z3::model& model, NetId net) const {
  return Value::from_steps(model.eval(variables_.at(net).steps, true).get_numeral_int64());
}

}  // namespace frogsim
