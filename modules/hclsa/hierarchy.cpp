#include "modules/hclsa/hierarchy.h"

namespace frogsim::hclsa {
namespace {

std::string numbered(const char* name, int height) { return name + std::to_string(height); }

void connect(Caller& caller, Level& level) {
  level.request(caller.request);
  level.persist(caller.persist);
  level.goal(caller.goal);
  caller.done(level.controller.done);
}

void connect(Judge& judge, Level& level) {
  judge.start(level.controller.judge);
  level.judged(judge.ready);
  level.error(judge.error);
}

/// `agent` is a Link or the Mover.
template <typename Agent>
void connect_below(Level& level, Agent& agent) {
  agent.start(level.selector.ready);
  agent.choice(level.selector.choice);
  level.carried_out(agent.ready);
  level.achieved(agent.achieved);
}

}  // namespace

Hierarchy::Hierarchy(const sc_core::sc_module_name& name, const Traits& traits, std::uint64_t seed)
    : sc_module(name),
      environment_{"environment", goal_of_root(traits.levels - 1), traits.delays.link},
      mover_{"mover", traits.delays.link} {
  const auto stream = [seed](int number) {
    return kit::Random{seed, static_cast<std::uint64_t>(number)};
  };
  const int top = traits.levels - 1;
  for (int height = 0; height <= top; ++height) {
    levels_.push_back(
        std::make_unique<Level>(numbered("level", height).c_str(), height, traits, stream(height)));
  }
  connect_below(level_at(0), mover_);
  for (int height = 0; height < top; ++height) {
    add_link(height, traits, stream(kMostLevels + height));
    add_distance_unit(height, *links_.back(), traits.delays.judge);
  }
  connect(environment_, level_at(top));
  if (top == 0) {
    add_distance_unit(top, environment_, traits.delays.judge);
  } else {
    add_route_checker(top, traits.delays.judge);
  }
}

void Hierarchy::add_link(int height, const Traits& traits, kit::Random stream) {
  Link& link = *links_.emplace_back(
      std::make_unique<Link>(numbered("link", height).c_str(), height + 1, traits, stream));
  connect_below(level_at(height + 1), link);
  connect(link, level_at(height));
  link.reached(level_at(height).displacement.so_far);
}

void Hierarchy::add_distance_unit(int height, Caller& caller, Time delay) {
  Level& level = level_at(height);
  auto unit = std::make_unique<DistanceUnit>(numbered("judge", height).c_str(), delay);
  unit->goal(caller.goal);
  unit->reached(level.displacement.so_far);
  connect(*unit, level);
  judges_.push_back(std::move(unit));
}

void Hierarchy::add_route_checker(int height, Time delay) {
  Level& level = level_at(height);
  auto checker = std::make_unique<RouteChecker>(numbered("judge", height).c_str(), height, delay);
  checker->trial(level.log.trial);
  connect(*checker, level);
  judges_.push_back(std::move(checker));
}

std::int64_t Hierarchy::trials() const {
  std::int64_t total = 0;
  for (const auto& level : levels_) total += level->controller.trials.read();
  return total;
}

std::size_t Hierarchy::rows() const {
  std::size_t total = 0;
  for (const auto& level : levels_) total += level->memory.allocated.read();
  return total;
}

}  // namespace frogsim::hclsa
