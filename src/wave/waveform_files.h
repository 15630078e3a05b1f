#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/support/name_index.h"
#include "src/wave/gtkw_writer.h"

namespace frogsim {

struct WaveformRequest {
  std::filesystem::path vcd;
  std::vector<std::string> patterns{};  ///< Of the nets and ports to trace. None means all.
  Window window{};
};

/// The GTKWave save file that goes with a dump.
std::filesystem::path save_file_for(const std::filesystem::path& vcd);

/// Where a dump that was cut short goes, so as not to replace a whole one.
std::filesystem::path partial_name_for(const std::filesystem::path& vcd);

/// A dump and its save file, whatever kind of circuit fills them.
class WaveformFiles {
 public:
  /// Throws for a bad name, or a window that is empty or starts after `latest_end`.
  WaveformFiles(const WaveformRequest& request, Time latest_end);

  OutputFile& dump() { return vcd_file_; }
  /// Writes out the rest of the dump, and marks the failures in its window. `declared` must last
  /// until commit().
  void finish(View view, const PerNet<std::string_view>& declared, const Findings& findings);
  /// For a run that was cut short: if there is an earlier dump, takes the partial name instead.
  void spare_earlier_dump();
  /// Puts both files in place, and `others` with them. Gives any remarks for the user on a run that
  /// stopped at `end`.
  std::vector<std::string> commit(Time end, std::vector<OutputFile*> others = {});

 private:
  void open_save_file();

  WaveformRequest request_;
  OutputFile vcd_file_;
  std::optional<OutputFile> save_file_;
  View view_;
  const PerNet<std::string_view>* declared_ = nullptr;
  std::vector<std::string> remarks_;
};

}  // namespace frogsim
