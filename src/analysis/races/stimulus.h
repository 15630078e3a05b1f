#pragma once

#include <optional>
#include <vector>

#include "src/run/sampled_engine.h"

namespace frogsim {

/// Whether an element heeds this pin only while the strobe is up.
bool is_strobed(const Netlist& netlist, std::optional<NetId> strobe, NetId element,
                std::size_t pin);

/// What a testbench did in a run that passed. It does the same on any die until it sees something
/// else, so any die that shows it the same passes too.
struct Stimulus {
  /// In time order. A net on a strobed pin counts as an input, which moves as the strobe rises.
  std::vector<Change> edges;
  std::vector<SamplePoint> samples;
  std::vector<Watch> watches;
  std::optional<NetId> strobe;
  Time rest_by{};
  bool began_at_rest = true;
  /// With no reference, what is checked is that it has come to rest wherever it had here.
  bool checks_rest = false;
};

class StimulusRecorder final : public SampledEngine, private ChangeSink {
 public:
  using SampledEngine::SampledEngine;

  /// Call these before the first step, and after the last.
  void start(const Testbench& testbench);
  Stimulus finish(const Testbench& testbench);

 private:
  void consume(std::span<const Change> changes) override;

  struct Strobed {
    NetId net{};
    Value shown{};
  };

  std::optional<NetId> strobe_;
  std::vector<Strobed> strobed_;
  PerNet<Value> values_;
  PerNet<char> is_input_;
  std::vector<Change> edges_;
};

}  // namespace frogsim
