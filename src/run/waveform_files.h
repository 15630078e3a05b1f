#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/formats/glob.h"
#include "src/formats/gtkw_writer.h"

namespace frogsim {

struct WaveformRequest {
  std::filesystem::path vcd;
  std::vector<std::string> patterns{};  ///< Of the nets and ports to trace. None means all.
  Window window{};
};

/// The GTKWave save file that goes with a dump.
std::filesystem::path save_file_for(const std::filesystem::path& vcd);

/// Which of `names` the patterns of --trace ask for. Throws for a pattern that matches nothing.
std::vector<bool> traced_among(std::span<const std::string_view> names,
                               const std::vector<std::string>& patterns);

/// A dump and its save file, whatever kind of circuit fills them.
class WaveformFiles {
 public:
  /// Throws for a bad name, or a window that is empty or starts after `latest_end`.
  WaveformFiles(const WaveformRequest& request, Time latest_end);

  OutputFile& dump() { return vcd_file_; }
  /// Writes out the rest of both files, still under their temporary names.
  void finish(View view, const PerNet<std::string_view>& declared);
  /// Puts them in place. Gives any remarks for the user on a run that stopped at `end`.
  std::vector<std::string> commit(Time end);

 private:
  WaveformRequest request_;
  OutputFile vcd_file_;
  std::optional<OutputFile> save_file_;
};

}  // namespace frogsim
