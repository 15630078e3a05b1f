#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace frogsim {

/// A Boolean function: its result for each row, in whose number the first input is the lowest bit.
class TruthTable {
 public:
  using Digits = std::u8string;
  static constexpr std::size_t kRowsPerDigit = 4;

  /// The one table with these hexadecimal digits, lowest first. It lasts as long as the program, so
  /// a Rule can point to it, and so stay small and be compared as plain data.
  static const TruthTable& of(Digits digits);

  /// Rows past the last digit give 0.
  constexpr std::uint8_t digit(std::size_t position) const {
    return position < digits_.size() ? digits_[position] : 0;
  }
  constexpr bool operator[](std::size_t row) const {
    return ((digit(row / kRowsPerDigit) >> (row % kRowsPerDigit)) & 1) != 0;
  }
  bool operator<(const TruthTable& other) const { return digits_ < other.digits_; }

 private:
  explicit TruthTable(Digits digits) : digits_(std::move(digits)) {}

  Digits digits_;
};

}  // namespace frogsim
