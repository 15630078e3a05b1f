#include "testbench/frog/reference/chain.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace frogsim::frog::reference {
namespace {

constexpr std::array<int, kMostVisuals> kFullSteps{8, 6, 4, 2, 2, 2};

bool recognises(const Stored& stored, std::span<const Value> visuals) {
  return stored.is_set() &&
         std::equal(visuals.begin(), visuals.end(), stored.visuals.begin(), is_near);
}

Act kind_of_write(const Stored& stored, Value taste) {
  if (!stored.is_set()) return Act::kFirstWrite;
  if (is_near(stored.taste, taste) || is_near(stored.second_taste, taste)) return Act::kRewrite;
  return stored.second_taste.is_zero() ? Act::kSecondTaste : Act::kThirdTaste;
}

}  // namespace

bool is_near(Value x, Value y) {
  return 20 * std::abs(x.steps() - y.steps()) < Value::kStepsPerOne;
}

Chain::Chain(const std::string& name, std::size_t visuals, std::size_t length,
             Arithmetic arithmetic)
    : elements_(length),
      visual_count_(visuals),
      full_steps_(kFullSteps.at(visuals - 1)),
      arithmetic_(arithmetic) {
  for (std::size_t i = 0; i < length; ++i)
    elements_[i].name = name + ".tstar" + std::to_string(i + 1);
}

Value Chain::present(std::span<const Value> visuals, Value taste, bool nbhood) {
  was_presented_ = true;
  had_nbhood_ = nbhood;
  const bool writing = taste >= kHalf;
  const bool is_storable = writing && !refuses(visuals, taste);
  // NBHOOD that may be left up must not set out along the chain until there is something to store.
  if (repairs_.has(Fault::kNbhoodHeld)) nbhood = nbhood && is_storable;
  Value out;
  for (TStar& element : elements_) {
    const Stored& stored = element.before;
    const bool known = recognises(stored, visuals);
    // NBHOOD only chooses among unset elements. A set one takes any write that it recognises.
    if (writing && (known || (nbhood && is_storable && !stored.is_set()))) {
      write(element, visuals, taste);
      nbhood = false;
    } else if (known) {
      element.act = Act::kAnswer;
      element.d = answer(stored);
      out = std::max(out, faded(element));
    }
    element.e = Value::of(nbhood);
  }
  return out;
}

bool Chain::refuses(std::span<const Value> visuals, Value taste) const {
  if (!repairs_.any()) return false;
  const Value least = std::ranges::min(visuals);
  return (repairs_.has(Fault::kZeroVisual) && least.is_zero()) ||
         (repairs_.has(Fault::kFaintVisuals) && is_near(least, kZero)) ||
         (repairs_.has(Fault::kProductTruncated) &&
          std::int64_t{least.steps()} * taste.steps() < Value::kStepsPerOne);
}

void Chain::write(TStar& element, std::span<const Value> visuals, Value taste) const {
  Stored& stored = element.after;
  element.act = kind_of_write(stored, taste);
  if (element.act == Act::kFirstWrite) {
    std::ranges::copy(visuals, stored.visuals.begin());
    stored.taste = taste;
  }
  if (element.act == Act::kSecondTaste) stored.second_taste = taste;

  const std::int64_t least_visual =
      std::ranges::min(std::span{stored.visuals}.first(visual_count_)).steps();
  const std::int64_t strongest_taste = std::max(stored.taste, stored.second_taste).steps();
  stored.learned = Value::from_steps(least_visual * strongest_taste / Value::kStepsPerOne);
  if (stored.steps < full_steps_) ++stored.steps;
}

Value Chain::answer(const Stored& stored) const {
  const std::int64_t learned = stored.learned.steps();
  if (!arithmetic_.rounds_step) return Value::from_steps(learned * stored.steps / full_steps_);
  const std::int64_t fraction =
      stored.steps * std::llround(double{Value::kStepsPerOne} / full_steps_);
  return Value::from_steps(
      std::min<std::int64_t>(learned * fraction / Value::kStepsPerOne, Value::kStepsPerOne));
}

Value Chain::faded(const TStar& element) const {
  const std::int64_t left =
      element.d.steps() - std::int64_t{element.before.decay} * decay_step().steps();
  if (element.d.is_zero() || left < 0) return kZero;
  return left > Value::kStepsPerOne ? kOne : Value::from_steps(left);
}

void Chain::age(std::optional<std::span<const char>> in_use) {
  for (std::size_t i = 0; i < elements_.size(); ++i) {
    TStar& element = elements_[i];
    if (in_use ? (*in_use)[i] != 0 : element.after.is_set())
      element.after.decay += element.d > kZero ? -1 : 1;
    element.before.decay = element.after.decay;
  }
}

void Chain::rest() {
  was_presented_ = false;
  had_nbhood_ = false;
  for (TStar& element : elements_) {
    element.before = element.after;
    element.act = Act::kNothing;
    element.d = kZero;
    element.e = kZero;
  }
}

}  // namespace frogsim::frog::reference
