#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <vector>

#include "modules/kit/random.h"

namespace frogsim::test {

/// Three levels under the expectation scheme, as the source has them: a recursion, with no time. It
/// shares only its random streams with the circuit.
class RecursiveHclsa {
 public:
  RecursiveHclsa(std::uint64_t seed, double coordination)
      : coordination_(coordination),
        draws_{kit::Random{seed, 0}, kit::Random{seed, 1}, kit::Random{seed, 2}},
        coins_{kit::Random{seed, 4}, kit::Random{seed, 5}} {}

  /// Gives the trials that it took.
  int interact() {
    trials_ = 0;
    call<kTop>({}, /*persists=*/true);
    return trials_;
  }
  std::size_t rows() const { return rows_.size(); }

 private:
  using Point = std::array<int, 2>;
  using Chances = std::vector<double>;
  using Used = std::vector<std::pair<Chances*, std::size_t>>;

  static constexpr int kTop = 2;
  static constexpr std::array<Point, 5> kMoves{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {0, 0}}};
  static constexpr std::array<Point, 8> kSubgoals{
      {{0, 2}, {1, 1}, {2, 0}, {1, -1}, {0, -2}, {-1, -1}, {-2, 0}, {-1, 1}}};
  static constexpr std::array<Point, 3> kRoute{{{2, 2}, {4, 0}, {2, -2}}};

  template <int kHeight>
  Point carry_out(std::size_t choice) {
    if constexpr (kHeight == 0) {
      return kMoves[choice];
    } else {
      const int scale = kHeight == 1 ? 1 : 2;
      return call<kHeight - 1>({kSubgoals[choice][0] * scale, kSubgoals[choice][1] * scale},
                               coins_[kHeight - 1].chance(coordination_));
    }
  }

  template <int kHeight>
  Point call(Point goal, bool persists) {
    constexpr std::size_t kOptions = kHeight == 0 ? 5 : 8, kChoices = kHeight == 0 ? 2 : 3;
    while (true) {
      Point at{};
      Used used;
      int off_route = 0;
      for (std::size_t step = 0; step < kChoices; ++step) {
        Chances& row = rows_[{kHeight, goal[0], goal[1], static_cast<int>(step), at[0], at[1]}];
        row.resize(kOptions, 1.0 / kOptions);
        used.emplace_back(&row, pick(row, draws_[kHeight].uniform()));
        const Point moved = carry_out<kHeight>(used.back().second);
        if (moved != kRoute[step]) ++off_route;
        at = {at[0] + moved[0], at[1] + moved[1]};
      }
      const int error =
          kHeight == kTop ? off_route : std::abs(goal[0] - at[0]) + std::abs(goal[1] - at[1]);
      learn(used, error, expected_.try_emplace({kHeight, goal[0], goal[1]}, error).first->second);
      ++trials_;
      if (error == 0 || !persists) return at;
    }
  }

  static std::size_t pick(const Chances& row, double draw) {
    std::size_t choice = 0;
    for (double sum = row[0]; sum <= draw && choice + 1 < row.size();) sum += row[++choice];
    return choice;
  }

  static void learn(const Used& used, int error, double& expected) {
    const double gain = (expected - error) / (expected + error + 1);
    expected += 0.2 * (error - expected);
    const bool rewards = error == 0 || gain > 0;
    const double rate = error == 0 ? 0.5 : 0.1;
    const double share = rate * (rewards ? gain : std::max(-gain, 0.1));
    for (const auto& [row, choice] : used) {
      const double gift = rewards ? share : share / static_cast<double>(row->size() - 1);
      for (std::size_t i = 0; i < row->size(); ++i) {
        (*row)[i] *= 1 - share;
        if ((i == choice) == rewards) (*row)[i] += gift;
      }
    }
  }

  double coordination_;
  std::array<kit::Random, 3> draws_;
  std::array<kit::Random, 2> coins_;
  std::map<std::array<int, 6>, Chances> rows_;
  std::map<std::array<int, 3>, double> expected_;
  int trials_ = 0;
};

}  // namespace frogsim::test
