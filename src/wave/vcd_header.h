#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "modules/core/sample.h"

namespace frogsim {

/// Names a variable within a dump. They count from 0.
enum class VcdCode : std::uint32_t {};

/// Codes are written in these letters, the least digit first. They leave out `#` and `$`, which
/// trip simple readers.
inline constexpr char kFirstCodeLetter = '%';
inline constexpr std::uint32_t kCodeLetters = '~' - kFirstCodeLetter + 1;

std::string to_string(VcdCode code);

/// All of a line of changes that comes before the code.
std::string vcd_text(const Sample& sample);

/// A dotted name as a dump spells it: portable, with round brackets for square ones, which GTKWave
/// takes for a bus's bits, and each part that is no simple Verilog identifier as an escaped one.
std::string vcd_name(std::string_view name);

/// In the order of Sample's alternatives.
enum class VcdType : std::uint8_t { kBit, kInteger, kReal, kString };

struct VcdVariable {
  std::string_view name;  ///< In full. Several may share a code.
  VcdCode code;
  VcdType type = VcdType::kReal;
};

/// Everything up to the first change.
std::string vcd_header(std::span<const VcdVariable> variables);

}  // namespace frogsim
