#include "src/experiments/influence.h"

#include <algorithm>
#include <cmath>

#include "src/netlist/graph.h"

namespace frogsim {
namespace {

constexpr std::size_t kNetsUpstream = 60;
constexpr std::size_t kLargeDesign = 500;
constexpr std::size_t kMostListed = 12;
constexpr double kLeastScore = 3.5;
/// Sums are whole numbers, so that they come out the same in any order.
constexpr std::int64_t kFullReach = 1000;

// Each net has three sums, side by side.
enum Sum : std::uint8_t { kSamples, kLean, kSquares, kSumCount };

struct Lean {
  std::string element;
  std::array<double, kSumCount> sums{};

  /// Standard errors from none, since by chance a delay is as often long as short.
  double score() const {
    return sums[kSquares] == 0 ? 0 : std::abs(sums[kLean]) / std::sqrt(sums[kSquares]);
  }
};

}  // namespace

std::map<std::size_t, std::int64_t> influence_of(const Netlist& netlist, const DelayTable& table,
                                                 const Delays& drawn, const RunResult& failure) {
  std::map<std::size_t, std::int64_t> amounts;
  const std::optional<NetId> failed = netlist.find(failure.element);
  if (!failed) return amounts;
  for (const NetId net : nets_upstream(netlist, *failed, kNetsUpstream)) {
    // Rise and fall, where they differ, count as their sum.
    const auto both = [net](const Delays& delays) {
      return delays[net].time + delays[net].of(/*rises=*/false);
    };
    const Time offset = both(drawn) - both(table.nominal);
    const Time reach = (both(table.tolerance.most) - both(table.tolerance.least)) / 2 +
                       scaled(both(table.nominal), table.tolerance.die.most - kOne);
    if (reach == Time::zero()) continue;
    const std::int64_t lean = kFullReach * offset / reach;
    const std::size_t first = index(net) * kSumCount;
    amounts.insert({{first + kSamples, 1}, {first + kLean, lean}, {first + kSquares, lean * lean}});
  }
  return amounts;
}

Table influence_table(const Netlist& netlist, const std::map<std::size_t, std::int64_t>& sums) {
  std::map<std::string, Lean> by_name;
  for (const auto& [key, amount] : sums) {
    const std::string& name = netlist.nets().at(key / kSumCount).name;
    const std::string_view outer = scope_of(scope_of(name));
    const std::string label =
        netlist.size() > kLargeDesign && !outer.empty() ? '*' + name.substr(outer.size()) : name;
    by_name.try_emplace(label, Lean{label}).first->second.sums.at(key % kSumCount) +=
        static_cast<double>(amount);
  }
  std::vector<Lean> leans;
  for (const auto& [label, lean] : by_name) {
    if (lean.score() >= kLeastScore) leans.push_back(lean);
  }
  std::ranges::stable_sort(leans, std::greater{}, &Lean::score);
  leans.resize(std::min(leans.size(), kMostListed));

  using enum Column::Type;
  Table table{"influence",
              "The delays that matter most",
              {{"element", kText},
               {"fails_when", kText},
               {"mean_percent_of_spread", kReal},
               {"standard_errors", kReal}},
              {}};
  for (const Lean& lean : leans) {
    table.rows.push_back({lean.element, lean.sums[kLean] > 0 ? "slow" : "fast",
                          100 * lean.sums[kLean] / lean.sums[kSamples] / kFullReach, lean.score()});
  }
  return table;
}

}  // namespace frogsim
