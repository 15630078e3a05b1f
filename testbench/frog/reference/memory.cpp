#include "testbench/frog/reference/memory.h"

#include <algorithm>

namespace frogsim::frog::reference {

std::vector<std::string> combinations(std::size_t visuals) {
  // Each combination, extended by every later visual in turn, lists them level by level.
  std::vector<std::string> lists{""};
  const auto last = static_cast<char>('0' + visuals);
  for (std::size_t i = 0; i < lists.size(); ++i) {
    for (char visual = lists[i].empty() ? '0' : lists[i].back(); visual++ < last;)
      lists.push_back(lists[i] + visual);
  }
  return {lists.begin() + 1, lists.end()};
}

Memory::Memory(const std::string& name, const Sizes& sizes) : levels_(sizes.visuals) {
  for (const std::string& members : combinations(sizes.visuals)) {
    combinations_.push_back({members, Chain{(name + ".chain").append(members), members.size(),
                                            sizes.chain_length, sizes.arithmetic}});
  }
}

std::span<const Value> Memory::present(std::span<const Value> visuals, Value taste, bool nbhood) {
  std::ranges::fill(levels_, kZero);
  for (auto& [members, chain] : combinations_) {
    std::array<Value, kMostVisuals> seen{};
    std::ranges::transform(members, seen.begin(), [&](char digit) {
      return visuals[static_cast<std::size_t>(digit - '1')];
    });
    Value& level = levels_[members.size() - 1];
    level = std::max(level, chain.present(std::span{seen}.first(members.size()), taste, nbhood));
  }
  return levels_;
}

void Memory::mark_written(std::vector<char>& positions) const {
  for (const Combination& single : std::span{combinations_}.first(levels_.size())) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (single.chain.elements()[i].after.is_set()) positions[i] = 1;
    }
  }
}

void Memory::age(std::optional<std::span<const char>> in_use) {
  for (Combination& combination : combinations_) combination.chain.age(in_use);
}

void Memory::list_chains(Chains& list) {
  for (Combination& combination : combinations_) list.push_back(&combination.chain);
}

Plane::Plane(const std::string& name, const Sizes& sizes)
    : good_(name + ".gtm", sizes), bad_(name + ".btm", sizes), pain_(name + ".pm", sizes) {}

Judgement Plane::present(std::span<const Value> visuals, const Tastes& tastes, bool nbhood) {
  return integrate(good_.present(visuals, tastes.good, nbhood),
                   bad_.present(visuals, tastes.bad, nbhood),
                   pain_.present(visuals, tastes.pain, nbhood));
}

void Plane::list_chains(Chains& list) {
  for (Memory* memory : memories()) memory->list_chains(list);
}

Filter::Filter(const std::string& name, const Sizes& sizes, std::size_t regions) : sizes_(sizes) {
  for (std::size_t r = 1; r <= regions; ++r)
    planes_.emplace_back(name + ".plane" + std::to_string(r), sizes);
}

Judgement Filter::read(std::size_t region, std::span<const Value> visuals, bool nbhood) {
  Judgement judgement = planes_.at(region).present(visuals, {}, nbhood);
  if (!judgement.undecided) return judgement;
  for (std::size_t other = 0; other < planes_.size(); ++other) {
    if (other != region) judgement = pool(judgement, planes_[other].present(visuals, {}, false));
  }
  return judgement;
}

Judgement Filter::write(std::size_t region, std::span<const Value> visuals, const Tastes& tastes,
                        bool nbhood) {
  return planes_.at(region).present(visuals, tastes, nbhood);
}

void Filter::age(std::size_t region) {
  if (sizes_.arithmetic.decay_step.is_zero()) return;
  if (!sizes_.ages_every_plane) {
    for (Memory* memory : planes_.at(region).memories()) memory->age(std::nullopt);
    return;
  }
  for (std::size_t kind = 0; kind < planes_[0].memories().size(); ++kind) {
    std::vector<char> in_use(sizes_.chain_length);
    for (Plane& plane : planes_) plane.memories().at(kind)->mark_written(in_use);
    for (Plane& plane : planes_) plane.memories().at(kind)->age(in_use);
  }
}

void Filter::list_chains(Chains& list) {
  for (Plane& plane : planes_) plane.list_chains(list);
}

}  // namespace frogsim::frog::reference
