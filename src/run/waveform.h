#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/run/framing.h"
#include "src/run/simulation.h"
#include "src/wave/waveform_files.h"

namespace frogsim {

struct WaveformRequest {
  std::filesystem::path vcd;            ///< Its ending, .vcd, .vcd.gz or .fst, gives the format.
  std::vector<std::string> patterns{};  ///< Of the nets and ports to trace. None means all.
  // As in an Excerpt.
  Window window{};
  std::optional<std::size_t> cycle{};
  std::string scope{};
};

/// Records a run to a dump, and writes a GTKWave view beside it.
class Waveform final : private TraceSink {
 public:
  /// Call before the first step. Throws for a pattern that matches nothing, or an empty window.
  Waveform(Run& run, const WaveformRequest& request);

  /// Writes out the rest. No earlier file gives way yet.
  void finish();

  /// Puts both files in place, and `others` with them. Gives any remarks for the user.
  std::vector<std::string> commit(std::vector<OutputFile*> others = {});

  WaveformFiles& files() { return files_; }

 private:
  void consume(std::span<const Change> changes) override { vcd_->consume(changes); }
  bool wants(TrackId track) const override {
    return !tracks_[static_cast<std::size_t>(track)].name.empty();
  }
  void set(TrackId track, Time time, const Sample& sample) override;
  void begin_cycle(std::size_t number, Time start) override { framing_.begin_cycle(number, start); }
  void mark_sample(Time time) override { framing_.mark_sample(time); }
  void nominate(const Highlight& highlight) override;

  void select_traces(const std::vector<std::string>& patterns);
  void keep_labels_apart();
  NetId first_track() const { return net_at(run_.nets() != nullptr ? run_.nets()->size() : 0); }
  std::vector<TraceGroup> groups() const;
  void add_traces_left_out(std::vector<TraceGroup>& groups) const;
  GraphScale scale_of(const TraceGroup& group) const;
  Window screen(Window dumped, std::span<const View::Marker> failures) const;
  View view(Time end) const;

  Run& run_;
  Framing framing_;
  WaveformFiles files_;
  bool is_filtered_;
  std::vector<VcdWriter::NetName> nets_;  ///< The names that are traced.
  std::vector<Track> tracks_;             ///< One that is not has no name.
  std::vector<GraphScale> track_ranges_;
  std::optional<VcdWriter> vcd_;
};

}  // namespace frogsim
