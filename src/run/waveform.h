#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "src/formats/vcd_writer.h"
#include "src/run/simulation.h"
#include "src/run/waveform_files.h"

namespace frogsim {

/// Records a run to a VCD, and writes a GTKWave view beside it.
class Waveform final : public Annotations {
 public:
  /// Call before the first step. Throws for a pattern that matches nothing, or an empty window.
  Waveform(Simulation& simulation, const WaveformRequest& request);

  /// Writes out the rest. No earlier file gives way yet.
  void finish();
  /// Puts both files in place. Gives any remarks for the user.
  std::vector<std::string> commit();
  WaveformFiles& files() { return files_; }

 private:
  void label(TrackId track, Time time, std::string_view text) override;
  void nominate(const Highlight& highlight) override;
  View view() const;

  Simulation& simulation_;
  WaveformRequest request_;
  WaveformFiles files_;
  std::vector<Port> traces_;
  std::vector<std::string> tracks_;
  PerNet<std::string_view> declared_;
  VcdWriter vcd_;
  std::optional<Highlight> best_;
};

}  // namespace frogsim
