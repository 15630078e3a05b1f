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
  /// Writes out the rest of both files, still under their temporary names.
  void finish(const Layout& layout, const Outcome& outcome);
  /// Puts them in place. Gives any remarks for the user.
  std::vector<std::string> commit(Time end) { return files_.commit(end); }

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
