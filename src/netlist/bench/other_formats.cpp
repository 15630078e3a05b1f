#include "src/netlist/bench/other_formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "src/support/lines.h"
#include "src/support/shell_line.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

struct Format {
  std::string_view name, extension, first_word;
  std::string_view abc_reader;
  std::string_view yosys_reader{};  ///< If ABC cannot read it unaided.
};

constexpr std::array kFormats{Format{"Verilog", ".v", "module", "read_blif", "verilog"},
                              Format{"Verilog", ".vg", "`timescale", "read_blif", "verilog"},
                              Format{"SystemVerilog", ".sv", "package", "read_blif", "verilog -sv"},
                              Format{"BLIF", ".blif", ".model", "read_blif"},
                              Format{"AIGER", ".aig", "aig", "read_aiger"},
                              Format{"AIGER", ".aag", "aag", "read_blif", "aiger"}};

/// A .bench file has only plain flip-flops on one clock, and no undefined values.
constexpr std::string_view kYosysScript =
    "synth -flatten -auto-top; async2sync; dffunmap; setundef -zero; techmap; opt_clean -purge";

/// A file beside `source` that does not exist yet, in letters that ABC's own parser leaves alone.
std::string new_file(const std::filesystem::path& source, std::string_view extension) {
  std::string stem = (source.parent_path() / source.stem()).string();
  if (shell_line({&stem, 1}) != stem) stem = "converted";
  std::string name = stem + std::string{extension};
  std::error_code unreadable;
  for (int number = 2; std::filesystem::exists(name, unreadable) || name == source; ++number)
    name = fmt::format("{}-{}{}", stem, number, extension);
  return name;
}

[[noreturn]] void refuse(const std::string& name, const Format& format) {
  std::string path = name.starts_with('-') || name.starts_with('+') ? "./" + name : name;
  const std::string bench = new_file(path, ".bench");
  std::string first_step;
  // Both programs parse a file's name in their own way, and ABC needs its extension too.
  if (shell_line({&path, 1}) != path || !path.ends_with(format.extension)) {
    const std::string copy = new_file(path, format.extension);
    first_step = shell_line(std::vector<std::string>{"cp", path, copy}) + " && ";
    path = copy;
  }
  if (!format.yosys_reader.empty()) {
    const std::string blif = new_file(path, ".blif");
    first_step +=
        shell_line(std::vector<std::string>{"yosys", "-q", "-f", std::string{format.yosys_reader},
                                            "-p", std::string{kYosysScript}, "-o", blif, path}) +
        " && ";
    path = blif;
  }
  // Every DFF starts at 0, so `zero` puts inverters round those that do not.
  throw UserError(
      "{}: this is {}, and frogsim reads .bench; convert it to {} with this command (outside "
      "Debian, ABC is called abc):\n  {}berkeley-abc -q '{} {}; strash; zero; write_bench {}'",
      name, format.name, bench, first_step, format.abc_reader, path, bench);
}

}  // namespace

void refuse_format_by_name(const std::string& path) {
  const std::string extension = lower_case(std::filesystem::path{path}.extension().string());
  const auto* format = std::ranges::find(kFormats, extension, &Format::extension);
  if (format != kFormats.end()) refuse(path, *format);
}

void refuse_format_by_content(const TextFile& file) {
  for (Lines lines{file.text}; lines.next();) {
    std::string_view rest = trimmed(lines.text());
    if (rest.empty() || rest.starts_with('#') || rest.starts_with("//")) continue;
    if (rest.starts_with("/*") && file.text.find("endmodule") != std::string::npos)
      refuse(file.name, kFormats.front());
    const auto* format = std::ranges::find(kFormats, take_word(rest), &Format::first_word);
    // Such a word can name a gate, too.
    if (format != kFormats.end() && !rest.empty() && !rest.starts_with('='))
      refuse(file.name, *format);
    return;
  }
}

}  // namespace frogsim
