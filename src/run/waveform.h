#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "src/run/simulation.h"
#include "src/wave/vcd_writer.h"
#include "src/wave/waveform_files.h"

namespace frogsim {

/// Records a run to a VCD, and writes a GTKWave view beside it.
class Waveform final : private TraceSink {
 public:
  /// Call before the first step. Throws for a pattern that matches nothing, or an empty window.
  Waveform(Run& run, const WaveformRequest& request);

  /// Writes out the rest. No earlier file gives way yet.
  void finish();

  /// Puts both files in place. Gives any remarks for the user.
  std::vector<std::string> commit() { return files_.commit(run_.outcome().simulated); }

  WaveformFiles& files() { return files_; }

 private:
  void consume(std::span<const Change> changes) override { vcd_->consume(changes); }
  bool wants(TrackId track) const override {
    return !tracks_[static_cast<std::size_t>(track)].name.empty();
  }
  void set(TrackId track, Time time, const Sample& sample) override {
    vcd_->set(track, time, sample);
  }
  void nominate(const Highlight& highlight) override;
  void select_traces();
  View view() const;

  Run& run_;
  WaveformRequest request_;
  WaveformFiles files_;
  std::vector<Port> nets_;     ///< The names that are traced.
  std::vector<Track> tracks_;  ///< One that is not has no name.
  PerNet<std::string_view> declared_;
  std::optional<VcdWriter> vcd_;
  std::optional<Highlight> best_;
};

}  // namespace frogsim
