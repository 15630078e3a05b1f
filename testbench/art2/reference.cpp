#include "testbench/art2/reference.h"

namespace frogsim::art2 {
namespace {

using Array = std::valarray<double>;

double norm(const Array& y) { return std::sqrt((y * y).sum()); }
Array unit(const Array& y) { return y / (kEpsilon + norm(y)); }
Vector listed(const Array& y) { return {std::begin(y), std::end(y)}; }

Array above(double theta, Array y) {
  y[y <= theta] = 0;
  return y;
}

}  // namespace

Reference::Reference(const Traits& traits)
    : traits_(traits),
      up_(static_cast<std::size_t>(traits.categories),
          Array(1 / ((1 - traits.d) * std::sqrt(static_cast<double>(traits.width))), traits.width)),
      down_(up_.size(), Array(traits.width)) {}

void Reference::pass(Activity& layer, const Array& in, const Array& top_down) const {
  const Array x = unit(in + traits_.a * layer.u);
  layer.p = layer.u + top_down;
  layer.q = unit(layer.p);
  layer.u = unit(above(traits_.theta, x) + traits_.b * above(traits_.theta, layer.q));
}

Reference::Activity Reference::settled(const Array& in) const {
  const Array zero(traits_.width);
  Activity layer{zero, zero, zero};
  for (int i = 0; i < kSettlingPasses; ++i) pass(layer, in, zero);
  return layer;
}

void Reference::run_f1(int passes) {
  for (int i = 0; i < passes; ++i) pass(f1_, q0_, traits_.d * down_[winner_]);
}

double Reference::score(std::size_t node) const { return (f1_.p * up_[node]).sum(); }

double Reference::match() const {
  return norm(q0_ + traits_.c * f1_.p) / (kEpsilon + norm(q0_) + traits_.c * norm(f1_.p));
}

void Reference::choose() {
  winner_ = 0;
  while (barred_[winner_]) ++winner_;
  for (std::size_t node = winner_ + 1; node < barred_.size(); ++node) {
    if (!barred_[node] && score(node) > score(winner_) + kTie) winner_ = node;
  }
}

bool Reference::passes_test() {
  barred_[winner_] = match() < traits_.rho;
  return !barred_[winner_];
}

bool Reference::all_barred() const {
  return std::find(barred_.begin(), barred_.end(), false) == barred_.end();
}

void Reference::search_cleanly(Result& result) {
  while (!all_barred()) {
    f1_ = settled(q0_);
    choose();
    run_f1(kSettlingPasses);
    if (passes_test()) return;
    result.reset = true;
  }
  result.outcome = Outcome::kNoCategory;
}

void Reference::race(Result& result, bool learning) {
  f1_ = settled(q0_);
  for (int i = 0; i < kRaceTries && !result.reset; ++i) {
    choose();
    run_f1(1);
    result.reset = !passes_test() && all_barred();
  }
  if (!result.reset || !learning) return;
  f1_ = settled(q0_);
  run_f1(kSettlingPasses);
}

void Reference::learn() {
  for (int i = 0; i < kLearningPasses; ++i) {
    for (Array* z : {&up_[winner_], &down_[winner_]}) *z += Array{traits_.rate * (f1_.p - *z)};
    run_f1(1);
  }
}

Result Reference::present(const Pattern& pattern) {
  q0_ = settled({pattern.values.data(), pattern.values.size()}).q;
  if (q0_.max() == 0) return {.outcome = Outcome::kNull};
  barred_.assign(up_.size(), false);
  Result result;
  if (traits_.search == Search::kClean) {
    search_cleanly(result);
  } else {
    race(result, pattern.learning);
  }
  result.normr = match();
  for (std::size_t node = 0; node < up_.size(); ++node) result.scores.push_back(score(node));
  if (result.outcome != Outcome::kCategory) return result;
  if (pattern.learning) learn();
  result.winner = static_cast<Node>(winner_);
  result.up = listed(up_[winner_]);
  result.down = listed(down_[winner_]);
  return result;
}

}  // namespace frogsim::art2
