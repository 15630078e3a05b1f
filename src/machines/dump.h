#pragma once

#include <exception>

#include "src/formats/result_writer.h"
#include "src/machines/tracer.h"
#include "src/run/waveform_files.h"

namespace frogsim::kit {

/// Records a machine's run to a VCD, and writes a GTKWave view beside it.
class Dump {
 public:
  /// Call before the first step. Throws for a pattern that matches nothing, or an empty window.
  Dump(Tracer& tracer, const WaveformRequest& request);

  /// Throws if a write has failed.
  void check() const;
  /// Writes out the rest. The files are then ready to commit.
  void finish(const Layout& layout, const Outcome& outcome);
  WaveformFiles& files() { return files_; }

 private:
  std::vector<TypedTrack> declare();

  Tracer& tracer_;
  WaveformRequest request_;
  WaveformFiles files_;
  PerNet<std::string_view> declared_;  ///< Empty for a trace that is left out.
  VcdWriter vcd_;
  std::exception_ptr failure_;
};

}  // namespace frogsim::kit
