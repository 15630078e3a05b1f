#pragma once

#include <numeric>

#include "modules/clavier/traits.h"
#include "modules/kit/ports.h"
#include "modules/kit/random.h"

namespace frogsim::clavier {

class NoiseSources : public sc_core::sc_module {
 public:
  kit::Input<bool> draw{"draw"};
  kit::Output<Levels> noise;

  SC_HAS_PROCESS(NoiseSources);
  NoiseSources(const sc_core::sc_module_name& name, const Traits& traits, std::uint64_t seed)
      : sc_module(name),
        noise{"noise", {traits.gate}, Levels(traits.emitters)},
        random_(seed, kNoiseStream) {
    SC_METHOD(refresh);
    sensitive << draw.rising();
    dont_initialize();
  }

 private:
  void refresh() {
    Levels levels(noise.read().size());
    for (double& level : levels) level = random_.uniform();
    noise.write(std::move(levels));
  }

  kit::Random random_;
};

class NoiseComparators : public sc_core::sc_module {
 public:
  kit::Input<Levels> noise{"noise"}, threshold{"threshold"};
  kit::Output<Bits> exceeds;

  SC_HAS_PROCESS(NoiseComparators);
  NoiseComparators(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), exceeds{"exceeds", {traits.gate}, Bits(traits.emitters)} {
    SC_METHOD(compare);
    sensitive << noise << threshold;
  }

 private:
  void compare() {
    const Levels& drawn = noise.read();
    const Levels& limit = threshold.read();
    exceeds.write(bits_where(drawn.size(), [&](std::size_t i) { return drawn[i] > limit[i]; }));
  }
};

/// Holds the string still while it is scored, and while the thresholds that made it change.
class OutputLatches : public sc_core::sc_module {
 public:
  kit::Input<bool> latch{"latch"};
  kit::Input<Bits> exceeds{"exceeds"};
  kit::Output<Bits> bits;

  SC_HAS_PROCESS(OutputLatches);
  OutputLatches(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), bits{"bits", {traits.gate}, Bits(traits.emitters)} {
    SC_METHOD(load);
    sensitive << latch.rising();
    dont_initialize();
  }

 private:
  void load() { bits.write(exceeds.read()); }
};

/// Up/down registers, each enabled by its own emitter's bit. The rule is our reconstruction.
class ThresholdRegisters : public sc_core::sc_module {
 public:
  kit::Input<bool> adapt{"adapt"};
  kit::Input<Bits> bits{"bits"};
  kit::Input<Verdict> reinforcement{"reinforcement"};
  kit::Output<Levels> threshold;
  kit::Output<double> mean;  ///< Only for whoever watches.

  SC_HAS_PROCESS(ThresholdRegisters);
  ThresholdRegisters(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        threshold{"threshold", {traits.gate}, Levels(traits.emitters, traits.start)},
        mean{"mean", {traits.gate}, traits.start},
        down_(traits.down),
        up_(traits.up) {
    SC_METHOD(count);
    sensitive << adapt.rising();
    dont_initialize();
  }

 private:
  void count() {
    if (reinforcement.read() == Verdict::kSilent) return;
    const double step = reinforcement.read() == Verdict::kReinforced ? -down_ : up_;
    const Bits& fired = bits.read();
    Levels levels = threshold.read();
    for (std::size_t i = 0; i < levels.size(); ++i) {
      levels[i] = std::clamp(levels[i] + step * static_cast<double>(fired[i]), kLowestThreshold,
                             kHighestThreshold);
    }
    mean.write(std::accumulate(levels.begin(), levels.end(), 0.0) /
               static_cast<double>(levels.size()));
    threshold.write(std::move(levels));
  }

  double down_, up_;
};

/// The emitters, side by side: emitter i is column i of four rows, and no column reads another.
/// A row's parts all switch at once, so a bus between rows needs one event where wires need n.
class Emitters : public sc_core::sc_module {
 public:
  kit::Input<bool> draw{"draw"}, latch{"latch"}, adapt{"adapt"};
  kit::Input<Verdict> reinforcement{"reinforcement"};
  NoiseSources sources;
  NoiseComparators comparators;
  OutputLatches latches;
  ThresholdRegisters registers;

  Emitters(const sc_core::sc_module_name& name, const Traits& traits, std::uint64_t seed)
      : sc_module(name),
        sources{"sources", traits, seed},
        comparators{"comparators", traits},
        latches{"latches", traits},
        registers{"registers", traits} {
    sources.draw(draw);
    comparators.noise(sources.noise);
    comparators.threshold(registers.threshold);
    latches.latch(latch);
    latches.exceeds(comparators.exceeds);
    registers.adapt(adapt);
    registers.bits(latches.bits);
    registers.reinforcement(reinforcement);
  }
};

}  // namespace frogsim::clavier
