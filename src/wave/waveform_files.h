#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "src/wave/dump_format.h"
#include "src/wave/gtkw_writer.h"
#include "src/wave/spool.h"
#include "src/wave/vcd_writer.h"

namespace frogsim {

/// The GTKWave save file that goes with a dump.
std::filesystem::path save_file_for(const std::filesystem::path& dump);

/// Where a dump that was cut short goes, so as not to replace a whole one.
std::filesystem::path partial_name_for(const std::filesystem::path& dump);

/// A dump and its save file, whatever kind of circuit fills them.
///
/// The dump declares copies of what the view graphs, and that is known only at the end. So the
/// changes wait in a spool until then, unless they go to a pipe or a device, which gets no view.
class WaveformFiles {
 public:
  /// Throws for a bad name.
  explicit WaveformFiles(const std::filesystem::path& dump);

  bool would_replace_a_dump() const { return dump_file_.would_replace_a_file(); }

  /// `changes` must last until commit(), and send its lines to add().
  void begin(const VcdWriter& changes);
  void add(std::string_view lines);
  /// Writes out the dump, whose last time is `end`.
  void finish(View view, Time end);
  /// For a run that was cut short: if there is an earlier dump, takes the partial name instead.
  void spare_earlier_dump();
  /// Puts both files in place, and `others` with them. Gives any remarks for the user.
  std::vector<std::string> commit(std::vector<OutputFile*> others = {});

 private:
  void open_save_file();
  bool needs_copy(const TraceGroup::Trace& trace) const;
  void copy_graphs();

  std::filesystem::path path_;
  DumpFormat format_;
  OutputFile dump_file_;
  std::optional<OutputFile> save_file_;
  std::optional<Spool> spool_;
  std::unique_ptr<DumpEncoder> encoder_;
  const VcdWriter* changes_ = nullptr;
  std::optional<ScaledCopies> copies_;
  View view_;
  std::vector<std::string> remarks_;
};

}  // namespace frogsim
