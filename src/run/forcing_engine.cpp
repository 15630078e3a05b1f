#include "src/run/forcing_engine.h"

#include <algorithm>
#include <tuple>

namespace frogsim {

ForcingEngine::ForcingEngine(Engine& inner, const Forces& forces, const Delays& delays)
    : inner_(inner) {
  for (const auto& [time, net, value] : forces.edges()) {
    moves_.push_back({time, value ? Act::kTake : Act::kRelease, net, value.value_or(kZero)});
    if (value && time > Time::zero() && delays[net].longest() > Time::zero())
      moves_.push_back({time - kPicosecond, Act::kFreeze, net, kZero});
  }
  std::ranges::sort(moves_, std::greater{}, [](const Move& move) {
    return std::tuple{move.time, move.act, move.net};
  });
}

void ForcingEngine::make_next_move() {
  const Move move = moves_.back();
  moves_.pop_back();
  if (move.act == Act::kRelease) return inner_.force(move.net, std::nullopt);
  inner_.force(move.net, move.act == Act::kTake ? move.value : inner_.value(move.net));
}

void ForcingEngine::advance_to(Time time) {
  while (!moves_.empty() && moves_.back().time < time) {
    if (moves_.back().time > now()) inner_.advance_to(moves_.back().time);
    make_next_move();
  }
  inner_.advance_to(time);
}

void ForcingEngine::drive(NetId input, Value value) {
  while (!moves_.empty() && moves_.back().time == now() && moves_.back().act == Act::kTake)
    make_next_move();
  inner_.drive(input, value);
}

}  // namespace frogsim
