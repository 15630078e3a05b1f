#include "src/wave/vcd_writer.h"

#include <fmt/compile.h>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <utility>

#include "src/netlist/net_names.h"

namespace frogsim {
namespace {

/// Identifier codes are printable ASCII. These leave out `#` and `$`, which trip simple readers.
std::string code_for(std::size_t number) {
  constexpr char kFirst = '%';
  constexpr std::size_t kBase = '~' - kFirst + 1;
  std::string code;
  do {
    code += static_cast<char>(kFirst + static_cast<char>(number % kBase));
    number /= kBase;
  } while (number > 0);
  return code;
}

/// A string value ends at white space, and GTKWave reads octal escapes in it.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = std::isgraph(byte) != 0 && letter != '\\' && letter != '$' && letter != '?';
    safe += plain ? std::string{letter} : fmt::format("\\{:03o}", byte);
  }
  return safe;
}

/// In the order of Sample's alternatives.
constexpr std::array<std::string_view, 4> kSampleTypes{"wire 1", "integer 64", "real 64",
                                                       "string 1"};

std::string value_text(const Sample& sample) {
  if (const auto* bit = std::get_if<bool>(&sample)) return *bit ? "1" : "0";
  if (const auto* whole = std::get_if<std::int64_t>(&sample))
    return fmt::format("b{:b} ", static_cast<std::uint64_t>(*whole));
  if (const auto* real = std::get_if<double>(&sample)) return fmt::format("r{} ", *real);
  return 's' + escaped(std::get<std::string>(sample)) + ' ';
}

std::string_view prefix_of(std::string_view name) { return name.substr(0, name.rfind('.') + 1); }

struct Declaration {
  std::string_view name, type, code;
};

/// Closes and opens scopes to get from one dotted prefix, such as "a.b.", to another.
void change_scope(OutputFile& out, std::string_view from, std::string_view to) {
  while (!to.starts_with(from)) {
    out.write("$upscope $end\n");
    from = prefix_of(from.substr(0, from.size() - 1));
  }
  for (std::size_t start = from.size(); start < to.size();) {
    const std::size_t dot = to.find('.', start);
    out.print("$scope module {} $end\n", vcd_name(to.substr(start, dot - start)));
    start = dot + 1;
  }
}

}  // namespace

std::string vcd_name(std::string_view name) {
  std::string safe = portable_name(name);
  std::ranges::replace(safe, '[', '(');
  std::ranges::replace(safe, ']', ')');
  return safe;
}

VcdWriter::Snippet::Snippet(std::string_view text)
    : size(static_cast<std::uint8_t>(text.copy(letters.data(), letters.size()))) {}

char* VcdWriter::Snippet::copy_to(char* cursor) const {
  std::memcpy(cursor, this, sizeof(Snippet));
  return cursor + size;
}

VcdWriter::VcdWriter(OutputFile& out, PerNet<Value> at_rest, std::span<const Port> traces,
                     std::span<const Track> tracks, Window window)
    : out_(out), window_(window), line_ends_(at_rest.size()), before_window_(std::move(at_rest)) {
  out_.write("$version frogsim $end\n$timescale 1ps $end\n");
  std::size_t codes = 0;
  std::vector<Declaration> declarations;
  tracks_.reserve(tracks.size());
  for (const Track& track : tracks) {
    TrackLine& line = tracks_.emplace_back();
    if (track.name.empty()) continue;
    line = {code_for(codes++), value_text(track.first)};
    declarations.push_back({track.name, kSampleTypes.at(track.first.index()), line.code});
  }
  for (const Port& trace : traces) {
    Snippet& line_end = line_ends_[trace.net];
    if (line_end.size == 0) line_end = Snippet{' ' + code_for(codes++) + '\n'};
    declarations.push_back({trace.name, "real 64", line_end.text().substr(1, line_end.size - 2U)});
  }
  std::ranges::sort(declarations, {}, &Declaration::name);

  std::string_view scope;
  for (const auto& [name, type, code] : declarations) {
    change_scope(out_, scope, prefix_of(name));
    scope = prefix_of(name);
    const std::string leaf = vcd_name(leaf_of(name));
    for (const std::string_view piece : {{"$var "}, type, {" "}, code, {" "}, {leaf}, {" $end\n"}})
      out_.write(piece);
  }
  change_scope(out_, scope, "");
  out_.write("$enddefinitions $end\n");
}

// The window opens lazily, at the first change after its start, so that it opens on the values that
// stand once that instant is over.
void VcdWriter::open_window(Time time) {
  if (std::exchange(window_is_open_, true)) return;
  write_stamp(time);
  out_.write("$dumpvars\n");
  for (const TrackLine& track : tracks_) {
    if (!track.code.empty()) out_.print("{}{}\n", track.text, track.code);
  }
  for (std::size_t i = 0; i < line_ends_.size(); ++i) {
    if (line_ends_[net_at(i)].size == 0) continue;
    out_.write(real_text(before_window_[net_at(i)]).text());
    out_.write(line_ends_[net_at(i)].text());
  }
  out_.write("$end\n");
}

void VcdWriter::consume(std::span<const Change> changes) {
  constexpr std::size_t kMostBytesPerChange = 64;
  const auto first = std::ranges::upper_bound(changes, window_.from, {}, &Change::time);
  const auto last = std::ranges::upper_bound(changes, window_.to, {}, &Change::time);
  for (const Change& change : std::span{changes.begin(), first})
    before_window_[change.net] = change.value;
  if (first >= last) return;

  open_window(window_.from);
  batch_.resize(std::max(batch_.size(), changes.size() * kMostBytesPerChange));
  char* cursor = batch_.data();
  for (const Change& change : std::span{first, last}) {
    const Snippet& line_end = line_ends_[change.net];
    if (line_end.size == 0) continue;
    cursor = line_end.copy_to(real_text(change.value).copy_to(stamp(change.time, cursor)));
  }
  out_.write({batch_.data(), cursor});
}

void VcdWriter::set(TrackId track, Time time, const Sample& sample) {
  if (time > window_.to) return;
  if (time > window_.from) open_window(window_.from);
  TrackLine& target = tracks_.at(static_cast<std::size_t>(track));
  target.text = value_text(sample);
  if (!window_is_open_) return;
  write_stamp(time);
  out_.print("{}{}\n", target.text, target.code);
}

void VcdWriter::finish(Time end) {
  open_window(std::min(end, window_.from));
  write_stamp(std::min(end, window_.to));
}

inline char* VcdWriter::stamp(Time time, char* cursor) {
  if (std::exchange(stamped_, time) == time) return cursor;
  *cursor++ = '#';
  cursor = fmt::format_to(cursor, FMT_COMPILE("{}"), time.count());
  *cursor++ = '\n';
  return cursor;
}

void VcdWriter::write_stamp(Time time) {
  std::array<char, 32> line{};
  out_.write({line.data(), stamp(time, line.data())});
}

inline const VcdWriter::Snippet& VcdWriter::real_text(Value value) {
  constexpr std::uint32_t kScatter = 2654435761U;
  auto& [cached, text] = real_texts_[(static_cast<std::uint32_t>(value.steps()) * kScatter) >> 24U];
  if (cached != value || text.size == 0) {
    cached = value;
    text = Snippet{'r' + to_string(value)};
  }
  return text;
}

}  // namespace frogsim
