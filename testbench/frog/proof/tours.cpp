#include "testbench/frog/proof/tours.h"

#include <algorithm>

#include "modules/kit/random.h"
#include "testbench/frog/stimulus/script_format.h"

namespace frogsim::frog {
namespace {

constexpr Value kMild = Value::hundredths(60);
constexpr Value kStrong = Value::hundredths(90);

/// All that can happen to an element once it holds `own` and the taste `first`.
void add_lifetime(Scenes& scenes, const ChainSite& site, const Blueprint& blueprint,
                  const Pattern& own, Value first, Value second) {
  Pattern partly = own;
  partly[0] = own[0] > kHalf ? own[0] - kBand : own[0] + kBand;
  const auto reads = {site.read(own), site.read(own, true), site.write(own, kHalf - kStep),
                      site.read(partly), site.write(partly, first, false)};
  const auto rewrites = [&](Value taste) {
    scenes.insert(scenes.end(), {site.write(own, taste), site.write(own, taste, false)});
  };
  scenes.insert(scenes.end(), reads);
  rewrites(first);
  scenes.insert(scenes.end(), {site.write(own, second), site.read(own)});
  rewrites(first);
  rewrites(second);
  scenes.push_back(site.read(own));
  if (blueprint.shape.regions < 2) return;
  for (Scene scene : {site.read(own), site.write(own, first)}) {
    scene.region = (site.region + 1) % blueprint.shape.regions;
    for (const bool is_stumped : {false, true}) {
      scene.is_stumped = is_stumped;
      scenes.push_back(scene);
    }
  }
}

Value near_threshold(kit::Random& random) {
  constexpr std::array kHundredths{0, 5, 45, 50, 50, 55, 60, 90, 95, 100, 100};
  if (random.chance(0.2)) return Value::from_steps(random.below(Value::kStepsPerOne));
  const Value value = Value::hundredths(kHundredths.at(random.below(kHundredths.size())));
  return std::clamp(value + Value::from_steps(random.chance(0.3) ? random.below(3) - 1 : 0), kZero,
                    kOne);
}

/// Draws the scenes of one script from a few patterns and tastes, so that they recur.
class SceneDealer {
 public:
  SceneDealer(const Blueprint& blueprint, std::size_t region, std::uint64_t seed)
      : blueprint_(blueprint), region_(region), random_(seed) {
    // Only strong values get through the MIU.
    const Value weakest = random_.chance(0.6) ? Value::hundredths(70) : kBand;
    patterns_.resize(1 + random_.below(std::min<std::size_t>(blueprint.depth.chain_length, 8) + 2));
    for (Pattern& pattern : patterns_)
      std::ranges::generate(pattern, [&] { return from(weakest); });
    for (auto& pair : tastes_) pair = {from(std::max(weakest, kHalf)), from(kHalf)};
    if (random_.chance(0.3)) tastes_.fill(tastes_[0]);
  }

  Scene next() {
    Scene scene{.visuals = any_of(patterns_),
                .is_write = random_.chance(0.45),
                .region = region_,
                .hunger = near_threshold(random_),
                .fatigue = near_threshold(random_),
                .is_here = random_.chance(0.5),
                .is_stumped = random_.chance(0.5)};
    scene.nbhood = random_.chance(scene.is_write ? 0.9 : 0.1);
    if (blueprint_.has_filter() && random_.chance(0.3))
      scene.region = (region_ + random_.below(std::size_t{4})) % blueprint_.shape.regions;
    const double mixing = random_.chance(0.5) ? 0 : 0.4;
    for (std::size_t i = 0; i < scene.visuals.size(); ++i) {
      Value& visual = scene.visuals.at(i);
      if (!random_.chance(mixing)) continue;
      const Value offset = kBand - Value::from_steps(random_.below(2));
      visual = any_of(std::array{any_of(patterns_).at(i), visual + offset, visual - offset, kZero});
      visual = std::clamp(visual, scene.is_write ? kBand : kZero, kOne);
    }
    for (std::size_t memory = 0; memory < blueprint_.memories() && scene.is_write; ++memory) {
      const auto [first, second] = tastes_.at(memory);
      if (blueprint_.memories() == 1 || random_.chance(0.55))
        scene.tastes.at(memory) =
            any_of(std::array{first, first, first, std::min(first + kBand - kStep, kOne), second,
                              second, kHalf - kStep});
    }
    return scene;
  }

 private:
  template <typename Range>
  typename Range::value_type any_of(const Range& choices) {
    return choices.at(random_.below(choices.size()));
  }

  Value from(Value least) {
    const Value value = near_threshold(random_);
    return value >= least ? value
                          : least + Value::from_steps(random_.below((kOne - least).steps()));
  }

  const Blueprint& blueprint_;
  std::size_t region_;
  kit::Random random_;
  std::vector<Pattern> patterns_;
  std::array<std::pair<Value, Value>, 3> tastes_;
};

}  // namespace

std::vector<Scenes> tours_of(const ChainSite& site, const Blueprint& blueprint) {
  const std::size_t patterns = pattern_count(site.visuals.size());
  const std::size_t reach = std::min(site.length(), patterns);
  std::vector<Scenes> tours(2);
  tours[1].push_back(site.write(pattern(0), kStrong));
  for (std::size_t position = 0; position < reach; ++position) {
    const Pattern own = pattern(position);
    tours[0].insert(tours[0].end(),
                    {site.read(own), site.read(own, true), site.write(own, kMild, false),
                     site.write(own, kHalf - kStep), site.write(own, kMild)});
    add_lifetime(tours[0], site, blueprint, own, kMild, kStrong);
    tours[1].push_back(site.write(pattern((position + 1) % patterns), kStrong));
    add_lifetime(tours[1], site, blueprint, own, kStrong, kMild);
  }
  for (std::size_t position = 0; position < reach; ++position)
    tours[1].push_back(site.read(pattern(position)));
  return tours;
}

// T steps faster the more visuals it has. So as a pattern is written again and again, ever lower
// levels come to decide, and a read of some of its visuals reaches just one chain of their level.
Scenes showcase(const Blueprint& blueprint, std::size_t region, std::size_t memory) {
  constexpr int kWritesToSaturate = 8;
  constexpr std::size_t kStrongPatterns = 9;
  const std::size_t n = blueprint.shape.visuals;
  Scenes scenes;
  for (std::size_t position = 0;
       position < std::min(blueprint.depth.chain_length, pattern_count(n)); ++position) {
    Scene write{.visuals = pattern(position), .is_write = true, .nbhood = true, .region = region};
    write.tastes.at(memory) = kOne;
    for (int writes = 0; writes < (position < kStrongPatterns ? kWritesToSaturate : 1); ++writes) {
      scenes.push_back(write);
      for (std::size_t subset = 1; subset < std::size_t{1} << n; ++subset) {
        Scene& read = scenes.emplace_back(Scene{.region = region, .hunger = kStrong});
        for (std::size_t i = 0; i < n; ++i)
          read.visuals.at(i) = (subset >> i & 1U) != 0 ? write.visuals.at(i) : kZero;
      }
      if (blueprint.shape.regions < 2) continue;
      scenes.push_back(
          {.visuals = write.visuals, .region = (region + 1) % blueprint.shape.regions});
    }
  }
  return scenes;
}

Scenes random_scenes(const Blueprint& blueprint, std::size_t region, std::uint64_t seed) {
  constexpr std::size_t kCycles = 60;
  Scenes scenes(kCycles);
  std::ranges::generate(
      scenes, [dealer = SceneDealer{blueprint, region, seed}]() mutable { return dealer.next(); });
  return scenes;
}

Script random_rows(const Blueprint& blueprint, std::uint64_t seed) {
  constexpr std::size_t kRows = 2000;
  kit::Random random{seed};
  Script script{blueprint.pinout, std::vector<ScriptRow>(kRows)};
  for (std::size_t row = 0; row < kRows; ++row) {
    // The MIU's later levels count only where the earlier ones are silent.
    const double silence = random.uniform();
    for (const Pin& pin : blueprint.pinout.inputs) {
      const Value value = pin.read == read_flag ? kOne : near_threshold(random);
      script.values.push_back(random.chance(silence) ? kZero : value);
    }
  }
  return script;
}

}  // namespace frogsim::frog
