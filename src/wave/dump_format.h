#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>

#include "src/support/output_file.h"

namespace frogsim {

enum class DumpFormat : std::uint8_t { kVcd, kGzippedVcd, kFst };

/// The format that a name promises. Throws a UserError if frogsim cannot write that.
DumpFormat format_for(const std::filesystem::path& dump);

/// "x" for "x.vcd", "x.fst" and "x.vcd.gz" alike.
std::filesystem::path without_format(std::filesystem::path dump);

/// Takes the text of a VCD, and writes it in some format.
class DumpEncoder {
 public:
  virtual ~DumpEncoder() = default;
  virtual void write(std::string_view vcd) = 0;
  virtual void finish() {}
};

/// `name` is for messages.
std::unique_ptr<DumpEncoder> make_encoder(DumpFormat format, OutputFile& out, std::string name);

}  // namespace frogsim
