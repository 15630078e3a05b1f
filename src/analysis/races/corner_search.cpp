#include "src/analysis/races/corner_search.h"

#include <cmath>
#include <map>

#include "src/analysis/proof/term.h"

namespace frogsim {
namespace {

using Op = Formula::Op;

class Solver {
 public:
  Solver(const Formula& formula, const Timeline& timeline, Range<Value> die, const Monitor& monitor)
      : monitor_(monitor) {
    if (die.is_exact()) {
      tick_ = inverse(die.typical);
    } else {
      solver_.add(tick_ >= inverse(die.most) && tick_ <= inverse(die.least));
    }
    std::vector<z3::expr> terms;
    for (const Formula::Node& node : formula.nodes) {
      if (node.op == Op::kAfter) {
        terms.push_back(terms[node.first] + unknown(DelayId{node.second}, timeline));
      } else {
        terms.push_back(node.op == Op::kConstant
                            ? number(node.time) * tick_
                            : joined(node.op, terms[node.first], terms[node.second]));
      }
    }
    solver_.add(terms.back().is_bool() ? terms.back() : terms.back() > 0);
  }

  z3::check_result check() {
    const z3::check_result result = monitor_.should_stop() ? z3::unknown : solver_.check();
    if (result == z3::sat) model_ = solver_.get_model();
    return result;
  }

  Corner pin_die(Range<Value> die) {
    for (const Corner corner : {Corner::kTyp, Corner::kMax}) {
      if (pin(tick_ == inverse(die.at(corner)))) return corner;
    }
    pin(tick_ == inverse(die.least));
    return Corner::kMin;
  }

  std::vector<Time> pin_delays(std::span<const Range<Time>> ranges) {
    std::vector<Time> delays;
    for (const Range<Time>& range : ranges) delays.push_back(range.typical);
    std::vector<Unknown> open(unknowns_.begin(), unknowns_.end());
    for (const Corner corner : {Corner::kTyp, Corner::kMax, Corner::kMin}) {
      for (const auto& [i, unknown] : open) delays[i] = ranges[i].at(corner);
      std::vector<Unknown> left;
      pin_all(open, delays, left);
      open = std::move(left);
    }
    for (const auto& [i, unknown] : open) {
      delays[i] = std::max(Time{std::llround(model_->eval(unknown).as_double())}, ranges[i].least);
      pin(unknown == number(delays[i]));
    }
    return delays;
  }

 private:
  using Unknown = std::pair<std::size_t, z3::expr>;

  z3::expr number(Time time) const { return context_.real_val(time.count()); }
  z3::expr inverse(Value factor) const {
    return context_.real_val(Value::kStepsPerOne, factor.steps());
  }

  z3::expr unknown(DelayId delay, const Timeline& timeline) {
    const auto i = static_cast<std::size_t>(delay);
    const auto [entry, is_new] = unknowns_.try_emplace(
        i, context_.constant(context_.int_symbol(static_cast<int>(i)), context_.real_sort()));
    const Range<Time>& bounds = timeline.bounds(delay);
    if (is_new)
      solver_.add(entry->second >= number(bounds.least) && entry->second <= number(bounds.most));
    return entry->second;
  }

  z3::expr joined(Op op, const z3::expr& x, const z3::expr& y) const {
    switch (op) {
      case Op::kLatest:
        return z3::max(x, y);
      case Op::kEarliest:
        return z3::min(x, y);
      case Op::kBy:
        return x <= y;
      case Op::kBefore:
        return x + tick_ <= y;
      case Op::kBoth:
        return x && y;
      default:
        return x || y;
    }
  }

  /// Pins each in turn where it can, and adds the others to `left`. Few matter to a race, so it
  /// tries many at once.
  // NOLINTNEXTLINE(misc-no-recursion): it halves.
  void pin_all(std::span<const Unknown> some, std::span<const Time> delays,
               std::vector<Unknown>& left) {
    z3::expr_vector facts{context_};
    for (const auto& [i, unknown] : some) facts.push_back(unknown == number(delays[i]));
    if (some.empty() || pin(z3::mk_and(facts))) return;
    if (some.size() == 1) return left.push_back(some.front());
    pin_all(some.first(some.size() / 2), delays, left);
    pin_all(some.subspan(some.size() / 2), delays, left);
  }

  /// Keeps the fact if the formula can still hold with it.
  bool pin(const z3::expr& fact) {
    if (monitor_.should_stop()) return false;
    const bool holds_already = model_->eval(fact, /*model_completion=*/true).is_true();
    solver_.push();
    solver_.add(fact);
    if (holds_already || check() == z3::sat) return true;
    solver_.pop();
    return false;
  }

  const Monitor& monitor_;
  z3::context& context_ = z3_context();
  z3::solver solver_ = bounded_solver();
  z3::expr tick_ = context_.real_const("tick");  ///< A picosecond, over the die's factor.
  std::map<std::size_t, z3::expr> unknowns_;
  std::optional<z3::model> model_;
};

}  // namespace

CornerSearch search_corner(const Formula& formula, const Timeline& timeline,
                           std::span<const Range<Time>> ranges, Range<Value> die, bool wants_corner,
                           const Monitor& monitor) {
  using enum CornerSearch::Outcome;
  Solver solver{formula, timeline, die, monitor};
  const z3::check_result result = solver.check();
  if (result != z3::sat) return {result == z3::unsat ? kNone : kGaveUp};
  if (!wants_corner) return {kFound};
  const Corner of_die = solver.pin_die(die);
  return {kFound, solver.pin_delays(ranges), of_die};
}

}  // namespace frogsim
