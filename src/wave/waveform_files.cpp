#include "src/wave/waveform_files.h"

#include <fstream>
#include <iterator>
#include <set>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

namespace fs = std::filesystem;

DumpFormat checked_format(const fs::path& dump) {
  const DumpFormat format = format_for(dump);
  std::error_code missing;
  if (fs::is_regular_file(dump, missing) && !fs::is_empty(dump, missing) &&
      format == DumpFormat::kVcd && lower_case(dump.extension().string()) != ".vcd") {
    throw UserError(
        "{}: exists, and is not named as a waveform; give --vcd a name that ends in .vcd",
        dump.string());
  }
  return format;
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

/// Without the range of bits that GTKWave puts after an integer.
std::set<std::string> names_in(const fs::path& save_file) {
  std::set<std::string> names;
  std::ifstream file{save_file};
  for (std::string word; file >> word;) names.insert(word.substr(0, word.find('[')));
  return names;
}

}  // namespace

fs::path save_file_for(const fs::path& dump) { return without_format(dump) += ".gtkw"; }

fs::path partial_name_for(const fs::path& dump) {
  const std::string ending = lower_case(dump.extension().string());
  fs::path partial = without_format(past_links(dump)) += ".partial";
  if (ending == ".fst") return partial += ending;
  return partial += ending == ".gz" ? ".vcd.gz" : ".vcd";
}

WaveformFiles::WaveformFiles(const fs::path& dump)
    : path_(dump), format_(checked_format(dump)), dump_file_(dump) {
  open_save_file();  // Now, so that a bad name costs none of the run.
}

void WaveformFiles::open_save_file() {
  const fs::path path = save_file_for(path_);
  if (!dump_file_.is_regular() || was_saved_by_gtkwave(path)) {
    save_file_.reset();
  } else if (!save_file_) {
    save_file_.emplace(path);
  }
}

void WaveformFiles::begin(const VcdWriter& changes) {
  changes_ = &changes;
  if (dump_file_.is_regular()) {
    spool_.emplace(past_links(path_).parent_path(), path_.string());
  } else {
    encoder_ = make_encoder(format_, dump_file_, path_.string());
    encoder_->write(vcd_header(changes.variables()));
  }
}

void WaveformFiles::add(std::string_view lines) {
  spool_ ? spool_->add(lines) : encoder_->write(lines);
}

bool WaveformFiles::needs_copy(const TraceGroup::Trace& trace) const {
  return trace.is_graph() && !changes_->swings_fully(trace.net);
}

void WaveformFiles::copy_graphs() {
  copies_.emplace(changes_->variables());
  for (const TraceGroup& group : view_.groups) {
    for (const TraceGroup::Trace& trace : group.traces) {
      const VcdVariable* original = changes_->variable_of(trace.net);
      if (original != nullptr && needs_copy(trace))
        copies_->add(*original, group.scale, changes_->last_change_of(trace.net));
    }
  }
  // A view that the user saved may show the copies of an earlier run.
  if (!was_saved_by_gtkwave(save_file_for(path_))) return;
  const std::set<std::string> saved = names_in(save_file_for(path_));
  for (const VcdVariable& original : changes_->variables()) {
    const bool is_number = original.type == VcdType::kReal || original.type == VcdType::kInteger;
    if (is_number && saved.contains(vcd_name(copies_->name_for(original.name))))
      copies_->add(original, {}, kNever);
  }
}

void WaveformFiles::finish(View view, Time end) {
  view_ = std::move(view);
  if (spool_) {
    copy_graphs();
    std::vector<VcdVariable> variables = changes_->variables();
    std::ranges::copy(copies_->variables(), std::back_inserter(variables));
    encoder_ = make_encoder(format_, dump_file_, path_.string());
    encoder_->write(vcd_header(variables));
    spool_->drain([&](std::string_view lines) { encoder_->write(copies_->woven_into(lines)); });
    spool_.reset();
    encoder_->write(copies_->epilogue(end));
  }
  encoder_->finish();
  dump_file_.flush();
}

void WaveformFiles::spare_earlier_dump() {
  if (!would_replace_a_dump()) return;
  const fs::path earlier = std::exchange(path_, partial_name_for(path_));
  dump_file_.divert_to(path_);
  save_file_.reset();
  remarks_.push_back(fmt::format("kept the earlier {}; the waveform so far is in {}",
                                 earlier.string(), path_.string()));
}

std::vector<std::string> WaveformFiles::commit(std::vector<OutputFile*> others) {
  open_save_file();  // Again, since the user may have saved a view during the run.
  const fs::path save_path = save_file_for(path_);
  if (save_file_) {
    view_.dump_file = path_.filename().string();
    view_.save_file = save_path.filename().string();
    write_gtkw(*save_file_, view_, [&](const TraceGroup::Trace& trace) {
      const VcdVariable* variable = changes_->variable_of(trace.net);
      if (variable == nullptr) return std::string{};
      return needs_copy(trace) ? copies_->name_for(variable->name) : std::string{variable->name};
    });
    others.push_back(&*save_file_);
  } else if (dump_file_.is_regular()) {
    remarks_.push_back(fmt::format("kept {}, which GTKWave saved; delete it to get a fresh view",
                                   save_path.string()));
  }
  // Last, since to replace a large file takes long enough for a kill to come between.
  others.push_back(&dump_file_);
  OutputFile::commit_together(others);
  return remarks_;
}

}  // namespace frogsim
