#include "testbench/frog/proof/state_search.h"

#include <algorithm>
#include <deque>

#include "testbench/frog/proof/tours.h"

namespace frogsim::frog {
namespace {

/// In each set, the first and the last are different tastes, and the middle one is like the last.
constexpr std::array kLowTastes{kHalf, kHalf + kBand - kStep, kHalf + kBand};
constexpr std::array kHighTastes{Value::hundredths(70), kOne - kBand + kStep, kOne};

Pattern pattern_to_store(std::size_t number, std::size_t visuals) {
  constexpr std::array<std::array<int, reference::kMostVisuals>, 2> kLeastFirst{
      {{5, 50, 45, 30, 65, 20}, {60, 90, 75, 100, 80, 70}}};
  Pattern values;
  for (std::size_t i = 0; i < visuals; ++i) {
    values.at((number / 2 + i) % visuals) =
        number == 2 * visuals ? kOne : Value::hundredths(kLeastFirst.at(number % 2).at(i));
  }
  return values;
}

std::vector<Value> tastes_to_write(const ChainSite& site, std::size_t pattern_number) {
  const bool is_low = pattern_number % 2 == 0;
  const auto& usual = is_low ? kLowTastes : kHighTastes;
  std::vector<Value> tastes{usual.begin(), usual.end()};
  if (site.probe.model->repairs().has(reference::Fault::kThirdTaste))
    tastes.push_back(is_low ? kOne : kHalf);
  return tastes;
}

std::vector<Pattern> patterns_around(const ChainSite& site, const Pattern& own) {
  std::vector<Pattern> shown{own, Pattern{}};
  for (std::size_t i = 0; i < site.visuals.size(); ++i) {
    std::vector<Value> values{own.at(i) - kBand, own.at(i) - kBand + kStep,
                              own.at(i) + kBand - kStep, own.at(i) + kBand, kZero};
    if (site.probe.model->repairs().any()) values.insert(values.end(), {kStep, kBand - kStep});
    for (const Value visual : values) {
      Pattern other = own;
      other.at(i) = std::clamp(visual, kZero, kOne);
      if (std::ranges::count(shown, other) == 0) shown.push_back(other);
    }
  }
  return shown;
}

/// A write that would meet a known fault is left out, unless that fault is said to be repaired.
Scenes inputs_around(const ChainSite& site, const Pattern& own, std::span<const Value> tastes) {
  Scenes inputs;
  for (const Pattern& visuals : patterns_around(site, own)) {
    const std::span<const Value> seen = std::span{visuals}.first(site.visuals.size());
    for (const bool nbhood : {false, true}) {
      inputs.insert(inputs.end(),
                    {site.read(visuals, nbhood), site.write(visuals, kHalf - kStep, nbhood)});
      for (const Value taste : tastes) {
        if (std::ranges::min(seen) >= kBand || site.probe.model->refuses(seen, taste))
          inputs.push_back(site.write(visuals, taste, nbhood));
      }
    }
  }
  return inputs;
}

/// Writes that fill the elements before `position` with patterns well away from `own`, if there
/// are so many.
std::optional<Scenes> filling(const ChainSite& site, std::size_t position, const Pattern& own,
                              Value taste) {
  const auto is_apart = [](Value x, Value y) { return std::max(x - y, y - x) >= kBand + kBand; };
  const std::size_t n = site.visuals.size();
  Scenes scenes;
  for (std::size_t number = 0; scenes.size() < position; ++number) {
    if (number == pattern_count(n)) return std::nullopt;
    const Pattern other = pattern(number);
    if (!std::ranges::equal(std::span{own}.first(n), std::span{other}.first(n),
                            std::not_fn(is_apart)))
      scenes.push_back(site.write(other, taste));
  }
  return scenes;
}

struct State {
  reference::Chain model;
  Scenes path;
  Scenes staying{};  ///< Inputs yet to be tried that leave it as it is.
  std::vector<std::pair<Scene, std::size_t>> moving{};  ///< And those that lead to another.

  const reference::Stored& stored() const { return model.elements()[0].after; }
};

std::deque<State> reachable_states(const ChainSite& site, const Pattern& own, const Scenes& inputs,
                                   Scenes start) {
  std::deque<State> states{{*site.probe.model, std::move(start)}};
  states[0].model.shorten(1);
  reference::Chain model = states[0].model;
  for (std::size_t i = 0; i < states.size(); ++i) {
    State& state = states[i];
    for (const Scene& input : inputs) {
      const Pattern seen = site.seen_in(input);
      model = state.model;
      model.present(std::span{seen}.first(site.visuals.size()), input.tastes.at(site.memory),
                    input.nbhood);
      model.rest();
      const reference::Stored& after = model.elements()[0].after;
      if (after == state.stored()) {
        state.staying.push_back(input);
      } else if (after.visuals == own) {
        const auto next = static_cast<std::size_t>(
            std::ranges::find(states, after, &State::stored) - states.begin());
        state.moving.emplace_back(input, next);
        if (next < states.size()) continue;
        states.push_back({model, state.path});
        states.back().path.push_back(input);
      }
    }
  }
  return states;
}

}  // namespace

std::size_t search_pattern_count(const ChainSite& site) { return 2 * site.visuals.size() + 1; }

SearchSize search_states(const ChainSite& site, std::size_t position, std::size_t pattern_number,
                         const std::function<bool(const Scenes&)>& play) {
  const Pattern own = pattern_to_store(pattern_number, site.visuals.size());
  const std::vector<Value> tastes = tastes_to_write(site, pattern_number);
  std::optional<Scenes> start = filling(site, position, own, tastes[0]);
  if (!start) return {};
  std::deque<State> states = reachable_states(site, own, inputs_around(site, own, tastes), *start);

  SearchSize size{states.size()};
  for (const State& state : states) size.transitions += state.staying.size() + state.moving.size();
  // Nothing is ever unlearned, so each script starts afresh, and goes on while it meets anything
  // new.
  for (State& first : states) {
    while (!first.staying.empty() || !first.moving.empty()) {
      Scenes scenes = first.path;
      for (State* state = &first;;) {
        std::ranges::copy(std::exchange(state->staying, {}), std::back_inserter(scenes));
        if (state->moving.empty()) break;
        const auto [input, next] = state->moving.back();
        state->moving.pop_back();
        scenes.push_back(input);
        state = &states[next];
      }
      if (!play(scenes)) return size;
    }
  }
  return size;
}

}  // namespace frogsim::frog
