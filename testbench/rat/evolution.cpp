#include "testbench/rat/evolution.h"

#include <algorithm>
#include <numeric>

#include "modules/kit/random.h"
#include "testbench/rat/life.h"

namespace frogsim::rat {
namespace {

constexpr unsigned kNeuronBits = 13;
constexpr unsigned kGenomeBits = 2 * kNeuronBits;
/// Stream 0 of a seed scatters cheese.
constexpr std::uint64_t kBreedingStream = 1;

void express(std::uint32_t bits, MotorTraits& motor) {
  const auto field = [bits](unsigned shift, unsigned width) {
    return static_cast<int>((bits >> shift) & ((1U << width) - 1));
  };
  motor.period = field(10, 3) + 1;
  motor.threshold = 4 * (field(6, 4) + 1);
  motor.up = field(3, 3) + 1;
  motor.response = 4 * (field(0, 3) - 4);
}

/// The one added to each score gives a rat that ate nothing a chance too.
std::size_t draw_parent(const std::vector<std::int64_t>& cheese, kit::Random& random) {
  std::int64_t ticket =
      random.below(std::accumulate(cheese.begin(), cheese.end(), std::int64_t{std::ssize(cheese)}));
  std::size_t parent = 0;
  while ((ticket -= cheese[parent] + 1) >= 0) ++parent;
  return parent;
}

std::vector<Genome> breed(const std::vector<Genome>& parents,
                          const std::vector<std::int64_t>& cheese, double mutation,
                          kit::Random& random) {
  std::vector<Genome> children;
  while (children.size() < parents.size()) {
    const auto mother = static_cast<std::uint32_t>(parents[draw_parent(cheese, random)]);
    const auto father = static_cast<std::uint32_t>(parents[draw_parent(cheese, random)]);
    const std::uint32_t tail = (1U << (1 + random.below(kGenomeBits - 1))) - 1;
    for (std::uint32_t child :
         {(mother & ~tail) | (father & tail), (father & ~tail) | (mother & tail)}) {
      for (unsigned bit = 0; bit < kGenomeBits; ++bit) {
        if (random.chance(mutation)) child ^= 1U << bit;
      }
      children.push_back(Genome{child});
    }
  }
  children.resize(parents.size());
  return children;
}

}  // namespace

Traits expressed(Genome genome, Traits traits) {
  express(static_cast<std::uint32_t>(genome) >> kNeuronBits, traits.walk);
  express(static_cast<std::uint32_t>(genome), traits.turn);
  return traits;
}

std::vector<Generation> evolve(const Conditions& conditions, std::uint64_t seed,
                               const Monitor& monitor) {
  kit::Random random{seed, kBreedingStream};
  std::vector<Genome> genomes(static_cast<std::size_t>(conditions.population));
  for (Genome& genome : genomes) genome = Genome{random.below(1U << kGenomeBits)};
  std::vector<Generation> history;
  while (std::ssize(history) < conditions.generations) {
    std::vector<std::int64_t> cheese;
    for (const Genome genome : genomes) {
      Conditions own = conditions;
      own.traits = expressed(genome, conditions.traits);
      cheese.push_back(cheese_eaten(own, random.bits(), monitor));
      if (monitor.should_stop()) return history;
    }
    const auto best = std::ranges::max_element(cheese);
    history.push_back({std::accumulate(cheese.begin(), cheese.end(), 0.0) / conditions.population,
                       *best, genomes[static_cast<std::size_t>(best - cheese.begin())]});
    genomes = breed(genomes, cheese, conditions.mutation, random);
  }
  return history;
}

double late_cheese(const std::vector<Generation>& history) {
  const std::ptrdiff_t count = std::min<std::ptrdiff_t>(std::ssize(history), 5);
  return std::accumulate(history.end() - count, history.end(), 0.0,
                         [](double sum, const Generation& one) { return sum + one.mean_cheese; }) /
         static_cast<double>(count);
}

}  // namespace frogsim::rat
