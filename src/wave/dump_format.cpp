#include "src/wave/dump_format.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "src/support/text.h"
#include "src/support/tool_process.h"
#include "src/wave/deflater.h"

namespace frogsim {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kNoConverter = "install GTKWave, which has it, or end the name in .vcd";

/// Those of other formats, and of the other files that a run may write.
constexpr std::array<std::string_view, 26> kForeignEndings{
    ".lxt", ".lxt2", ".lx2", ".vzt", ".ghw", ".evcd", ".aet",  ".ae2", ".vpd",
    ".wlf", ".fsdb", ".shm", ".zip", ".bz2", ".xz",   ".zst",  ".lz4", ".7z",
    ".tar", ".tgz",  ".z",   ".sav", ".svg", ".gtkw", ".html", ".htm"};

std::string ending_of(const fs::path& path) { return lower_case(path.extension().string()); }

class PlainEncoder final : public DumpEncoder {
 public:
  explicit PlainEncoder(OutputFile& out) : out_(out) {}
  void write(std::string_view vcd) override { out_.write(vcd); }

 private:
  OutputFile& out_;
};

class GzipEncoder final : public DumpEncoder {
 public:
  explicit GzipEncoder(OutputFile& out) : out_(out) {}
  void write(std::string_view vcd) override { out_.write(deflater_.add(vcd)); }
  void finish() override { out_.write(deflater_.finish()); }

 private:
  OutputFile& out_;
  Deflater deflater_{Deflater::Effort::kQuick};
};

/// vcd2fst exits 0 on a full disk. A whole FST is a row of blocks, each a type and a big-endian
/// length, and the hierarchy is written last.
bool is_whole_fst(const fs::path& path) {
  constexpr std::array<unsigned char, 3> kHierarchyTypes{4, 6, 7};
  std::ifstream file{path, std::ios::binary};
  std::array<unsigned char, 9> head{};
  std::uint64_t end = 0;
  while (file.read(reinterpret_cast<char*>(head.data()), head.size())) {
    std::uint64_t length = 0;
    for (const unsigned char byte : std::span{head}.subspan(1)) length = length << 8U | byte;
    file.seekg(static_cast<std::streamoff>(end += 1 + length));
  }
  return std::ranges::count(kHierarchyTypes, head[0]) > 0 && end == fs::file_size(path);
}

/// GTKWave's converter needs a file that it can name and seek in, so its result is copied.
class FstEncoder final : public DumpEncoder {
 public:
  FstEncoder(OutputFile& out, std::string name) : out_(out), name_(std::move(name)) {
    converter_.feed("$date none $end\n");  // Or it would put in today's.
  }

  void write(std::string_view vcd) override { converter_.feed(vcd); }

  void finish() override {
    const auto [has_failed, said] = converter_.wait();
    if (has_failed || !is_whole_fst(converted_)) {
      throw UserError("{}: cannot write: vcd2fst failed{}; check the room in {}, or write a .vcd",
                      name_, said.empty() ? "" : " with " + in_quotes(trimmed(said)),
                      scratch_.path().parent_path().string());
    }
    std::ifstream file{converted_, std::ios::binary};
    std::string block(std::size_t{1} << 16U, '\0');
    while (file.read(block.data(), std::ssize(block)).gcount() > 0)
      out_.write({block.data(), static_cast<std::size_t>(file.gcount())});
  }

 private:
  OutputFile& out_;
  std::string name_;
  ScratchDirectory scratch_;
  fs::path converted_ = fs::absolute(scratch_.path() / "dump.fst");
  ToolProcess converter_{{"vcd2fst", "-", converted_.string()}, kNoConverter};
};

}  // namespace

DumpFormat format_for(const fs::path& dump) {
  const bool is_gzipped = ending_of(dump) == ".gz";
  const std::string ending = ending_of(is_gzipped ? dump.stem() : dump);
  if (dump.empty() || has_control_character(dump.filename().string()) ||
      std::ranges::count(kForeignEndings, ending) > 0 || (is_gzipped && ending != ".vcd")) {
    throw UserError(
        "{} cannot name a waveform; use a plain name that ends in .vcd, .vcd.gz or .fst",
        in_quotes(dump.string()));
  }
  if (ending != ".fst") return is_gzipped ? DumpFormat::kGzippedVcd : DumpFormat::kVcd;
  located([&] { return dump.string(); },
          [] {
            ToolProcess({"vcd2fst", "--help"}, kNoConverter).wait();
          });
  return DumpFormat::kFst;
}

fs::path without_format(fs::path dump) {
  if (ending_of(dump) == ".gz") dump.replace_extension();
  return dump.replace_extension();
}

std::unique_ptr<DumpEncoder> make_encoder(DumpFormat format, OutputFile& out, std::string name) {
  if (format == DumpFormat::kFst) return std::make_unique<FstEncoder>(out, std::move(name));
  if (format == DumpFormat::kGzippedVcd) return std::make_unique<GzipEncoder>(out);
  return std::make_unique<PlainEncoder>(out);
}

}  // namespace frogsim
