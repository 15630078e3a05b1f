#include "testbench/clavier/reference.h"

#include <utility>

namespace frogsim::clavier {

Reference::Reference(const Traits& traits, Bits target, std::uint64_t seed)
    : traits_(traits),
      target_(std::move(target)),
      noise_(seed, kNoiseStream),
      ties_(seed, kTieStream),
      string_(traits.emitters),
      on_their_way_(static_cast<std::size_t>(traits.lag), Verdict::kSilent),
      state_{.thresholds = Levels(traits.emitters, traits.start)} {}

int Reference::likeness() const {
  return std::inner_product(string_.begin(), string_.end(), target_.begin(), 0, std::plus{},
                            [](int bit, bool wanted) { return (bit == 1) == wanted ? 1 : 0; });
}

int Reference::mowing() const {
  constexpr int kSide = 5, kSquares = kSide * kSide;
  std::array<bool, kSquares> is_cut{};
  int x = 0, y = 0, east = 0, north = 1, cut = 0;
  auto unexecuted = static_cast<int>(string_.size());
  for (const int bit : string_) {
    --unexecuted;
    if (bit == (traits_.reversed ? 1 : 0)) {
      east = -std::exchange(north, east);
      continue;
    }
    x = (x + east + kSide) % kSide;
    y = (y + north + kSide) % kSide;
    const int square = y * kSide + x;
    if (!std::exchange(is_cut[static_cast<std::size_t>(square)], true)) ++cut;
    if (cut == kSquares) return cut + unexecuted;
  }
  return cut;
}

Verdict Reference::judge(int score) {
  Verdict verdict = Verdict::kSilent;
  if (window_.size() == traits_.window) {
    auto beaten = std::ranges::count_if(window_, [score](int past) { return past < score; });
    if (traits_.ties == Ties::kRandom)
      beaten += ties_.below(std::ranges::count(window_, score) + 1);
    verdict = beaten < traits_.rank ? Verdict::kWithheld : Verdict::kReinforced;
    window_.pop_front();
  }
  window_.push_back(score);
  return verdict;
}

void Reference::adapt(Verdict verdict) {
  if (verdict == Verdict::kSilent) return;
  for (std::size_t i = 0; i < string_.size(); ++i) {
    double& threshold = state_.thresholds[i];
    threshold = verdict == Verdict::kReinforced
                    ? std::max(threshold - string_[i] * traits_.down, kLowestThreshold)
                    : std::min(threshold + string_[i] * traits_.up, kHighestThreshold);
  }
}

const State& Reference::cycle() {
  for (std::size_t i = 0; i < string_.size(); ++i)
    string_[i] = noise_.uniform() > state_.thresholds[i] ? 1 : 0;
  state_.score = traits_.task == Task::kPoliceArtist ? likeness() : mowing();
  state_.verdict = judge(state_.score);
  on_their_way_.push_back(state_.verdict);
  adapt(on_their_way_.front());
  on_their_way_.pop_front();
  return state_;
}

}  // namespace frogsim::clavier
