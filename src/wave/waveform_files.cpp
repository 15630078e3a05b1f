#include "src/wave/waveform_files.h"

#include <algorithm>
#include <fstream>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

namespace fs = std::filesystem;

const WaveformRequest& checked(const WaveformRequest& request, Time latest_end) {
  const auto [from, to] = request.window;
  if (to <= from)
    throw UserError("--to {} is not after --from {}; swap or widen them", to_string(to),
                    to_string(from));
  if (from >= latest_end) {
    throw UserError("--from {} is past the end of the run, which is over by {}", to_string(from),
                    to_string(latest_end));
  }
  // These endings belong to the other files that a run may write.
  const std::string ending = lower_case(request.vcd.extension().string());
  const bool is_taken =
      ending == ".gtkw" || ending == ".html" || ending == ".htm" || ending == ".svg";
  if (request.vcd.empty() || has_control_character(request.vcd.filename().string()) || is_taken) {
    throw UserError("{} cannot name a waveform; use a plain name that ends in .vcd",
                    in_quotes(request.vcd.string()));
  }
  std::error_code missing;
  if (fs::is_regular_file(request.vcd, missing) && !fs::is_empty(request.vcd, missing) &&
      lower_case(request.vcd.extension().string()) != ".vcd") {
    throw UserError(
        "{}: exists, and is not named as a waveform; give --vcd a name that ends in .vcd",
        request.vcd.string());
  }
  return request;
}

/// A save file that GTKWave itself wrote holds someone's own arrangement.
bool was_saved_by_gtkwave(const fs::path& path) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return false;  // To read a device might never end.
  std::ifstream file{path};
  std::string first;
  std::string second;
  return std::getline(file, first) && std::getline(file, second) &&
         second.starts_with("[*] GTKWave");
}

}  // namespace

fs::path save_file_for(const fs::path& vcd) { return fs::path{vcd}.replace_extension(".gtkw"); }

fs::path partial_name_for(const fs::path& vcd) {
  return past_links(vcd).replace_extension(".partial.vcd");
}

WaveformFiles::WaveformFiles(const WaveformRequest& request, Time latest_end)
    : request_(checked(request, latest_end)), vcd_file_(request.vcd) {
  open_save_file();  // Now, so that a bad name costs none of the run.
}

void WaveformFiles::open_save_file() {
  const fs::path path = save_file_for(request_.vcd);
  if (!vcd_file_.is_regular() || was_saved_by_gtkwave(path)) {
    save_file_.reset();
  } else if (!save_file_) {
    save_file_.emplace(path);
  }
}

void WaveformFiles::finish(View view, const PerNet<std::string_view>& declared,
                           const Findings& findings) {
  vcd_file_.flush();
  view_ = std::move(view);
  std::ranges::copy_if(findings.failures(), std::back_inserter(view_.markers),
                       [&](const Finding& finding) { return request_.window.holds(finding.time); });
  declared_ = &declared;
}

void WaveformFiles::spare_earlier_dump() {
  if (!vcd_file_.would_replace_a_file()) return;
  const fs::path earlier = std::exchange(request_.vcd, partial_name_for(request_.vcd));
  vcd_file_.divert_to(request_.vcd);
  save_file_.reset();
  remarks_.push_back(fmt::format("kept the earlier {}; the waveform so far is in {}",
                                 earlier.string(), request_.vcd.string()));
}

std::vector<std::string> WaveformFiles::commit(Time end, std::vector<OutputFile*> others) {
  open_save_file();  // Again, since the user may have saved a view during the run.
  const fs::path save_path = save_file_for(request_.vcd);
  if (save_file_) {
    view_.dump_file = request_.vcd.filename().string();
    view_.save_file = save_path.filename().string();
    write_gtkw(*save_file_, view_, *declared_);
    others.push_back(&*save_file_);
  } else if (vcd_file_.is_regular()) {
    remarks_.push_back(fmt::format("kept {}, which GTKWave saved; delete it to get a fresh view",
                                   save_path.string()));
  }
  // Last, since to replace a large file takes long enough for a kill to come between.
  others.push_back(&vcd_file_);
  OutputFile::commit_together(others);

  if (end < request_.window.from) {
    remarks_.push_back(fmt::format(
        "the run ended at {}, before --from, so the waveform holds only its last values",
        to_string(end)));
  }
  return remarks_;
}

}  // namespace frogsim
