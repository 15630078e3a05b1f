#include "testbench/frog/printouts/reasons.h"

#include <fmt/format.h>

#include <algorithm>

#include "src/support/text.h"

namespace frogsim::frog {
namespace {

constexpr std::array kMemories{"GTM", "BTM", "PM"};
constexpr std::size_t kBad = 1;
constexpr std::size_t kPain = 2;

std::string memory_name(std::size_t region, std::size_t kind, std::size_t level) {
  return fmt::format("region {} {} level {}", region + 1, kMemories.at(kind), level + 1);
}

}  // namespace

Reasons::Reasons(const BenchContext& context, std::size_t regions, std::size_t levels)
    : netlist_(context.netlist),
      find_(context.find),
      engine_(context.engine),
      innate_(context.find("frog.du.innate")),
      second_(context.find("frog.filter.second")),
      starving_(context.find("frog.du.starving")),
      hunger_(context.find("frog.HUNGER").value()),
      fatigue_(context.find("frog.FATIGUE").value()),
      miuoutf_(context.find("frog.MIUOUTF").value()),
      alarmf_(context.find("frog.ALARMF").value()),
      nodecf_(context.find("frog.NODECF").value()),
      planes_(regions) {
  for (std::size_t r = 0; r < regions; ++r) {
    for (std::size_t k = 1; k <= levels; ++k) {
      const auto winner = [&](const char* contender) {
        return context.find(
            fmt::format("frog.filter.plane{}.miu.mis{}.{}.win", r + 1, k, contender));
      };
      planes_[r].push_back({winner("good"), winner("bad"), winner("pain")});
    }
  }
}

void Reasons::add_columns(std::vector<Column>& columns, std::size_t regions) {
  using enum Column::Type;
  columns.insert(columns.end(), {Column::rounded("innate"),
                                 {"asked", kText},
                                 {"reason", kText, memory_name(regions - 1, 0, 0).size()},
                                 Column::rounded("reason_value")});
}

std::optional<Reasons::Level> Reasons::add_cells(Row& row, Decision decision) const {
  auto [reason, strength, level] = reason_for(decision);
  row.push_back(innate_ ? Cell{value(innate_)} : Cell{});
  row.push_back(second_ ? Cell{value(second_).is_zero() ? "own" : "all"} : Cell{});
  row.push_back(std::move(reason));
  row.push_back(std::move(strength));
  return level;
}

// Follows a level's value back through the MAXes that passed it, and any decay.
OptionalNet Reasons::answer_behind(const Level& memory) const {
  const auto [region, kind, level] = memory;
  OptionalNet net = find_(fmt::format("frog.filter.plane{}.{}.max{}", region + 1,
                                      lower_case(kMemories.at(kind)), level + 1));
  // The level's, and then the chain's.
  for (int maxima = 0; maxima < 2 && net && netlist_[*net].rule.kind == Kind::kMaximum; ++maxima)
    net = std::ranges::max(netlist_[*net].inputs, {}, [&](NetId input) { return value(input); });
  if (net && netlist_[*net].rule.kind == Kind::kDecay) return netlist_[*net].inputs.front();
  return net;
}

Reasons::Reason Reasons::memory_behind(bool is_alarm) const {
  const Value answer = value(is_alarm ? alarmf_ : miuoutf_);
  for (std::size_t r = 0; r < planes_.size(); ++r) {
    for (std::size_t k = 0; k < planes_[r].size(); ++k) {
      for (std::size_t kind = 0; kind < kMemories.size(); ++kind) {
        const Value winner = (kind == kPain) == is_alarm ? value(planes_[r][k].at(kind)) : kZero;
        if (!winner.is_zero() && (kind == kBad ? kOne - winner : winner) == answer)
          return {memory_name(r, kind, k), winner, Level{r, kind, k}};
      }
    }
  }
  return {};
}

Reasons::Reason Reasons::reason_for(Decision decision) const {
  if (decision == Decision::kNone) return {};
  if (decision == Decision::kFlee || decision == Decision::kWary)
    return memory_behind(/*is_alarm=*/true);
  if (decision == Decision::kTired) return {"fatigue", value(fatigue_)};
  const bool is_ignored = decision == Decision::kIgnore;
  if (value(starving_).is_zero() && value(nodecf_).is_zero() &&
      (value(miuoutf_) < kHalf) == is_ignored) {
    if (auto memory = memory_behind(/*is_alarm=*/false); memory.name != Cell{}) return memory;
  }
  if (is_ignored && value(hunger_) >= kHalf && innate_ && value(innate_) < kHalf)
    return {"innate", value(innate_)};
  if (!value(starving_).is_zero() || !value(nodecf_).is_zero() ||
      (is_ignored && value(hunger_) < kHalf))
    return {"hunger", value(hunger_)};
  return {};
}

}  // namespace frogsim::frog
