#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/formats/text_file.h"
#include "testbench/frog/cycle_timing.h"

namespace frogsim::frog {

enum class Op : std::uint8_t { kRead, kWrite, kDrive };

/// How a circuit's scripts are laid out.
struct ScriptFormat {
  /// With an `op` column, B and NBHOOD follow from it where a row leaves them out.
  bool has_op = false;
  bool has_visuals = false;
  /// The pins, given how many `a` columns the script has.
  std::function<Pinout(std::size_t visuals)> pinout;
};

/// A CSV script: one cycle to a row.
class Script {
 public:
  struct Step {
    std::size_t line = 0;
    Op op = Op::kDrive;
    bool hold_nbhood = false;
  };

  Script(const TextFile& file, const ScriptFormat& format);
  /// From one value per input pin for each cycle in turn.
  Script(Pinout pinout, std::vector<Value> values);

  /// Drops its last visuals, or repeats its first ones.
  void fit_visuals(const ScriptFormat& format, std::size_t count);

  const Pinout& pinout() const { return pinout_; }
  std::size_t visual_count() const { return visual_count_; }
  bool has_op() const { return has_op_; }
  std::span<const Step> steps() const { return steps_; }
  /// One value per input pin.
  std::span<const Value> inputs(std::size_t step) const;
  /// Empty if the script has no `cycle.` columns; otherwise one per step.
  std::span<const CycleSettings> cycle_settings() const { return cycle_settings_; }
  std::string where(std::size_t step) const {
    return TextFile{file_name_, {}}.at_line(steps_[step].line);
  }

 private:
  friend class ScriptParser;

  std::string file_name_;
  bool has_op_;
  Pinout pinout_;
  std::size_t visual_count_ = 0;
  std::vector<Step> steps_;
  std::vector<Value> values_;
  std::vector<CycleSettings> cycle_settings_;
};

}  // namespace frogsim::frog
