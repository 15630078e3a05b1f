#pragma once

#include "modules/clavier/lawn.h"
#include "modules/clavier/traits.h"
#include "modules/kit/ports.h"

namespace frogsim::clavier {

/// One bit of a program, with the count that tells it from an equal bit before it.
struct Instruction {
  std::size_t number = 0;  ///< From 1. It is 0 between programs.
  bool bit = false;

  bool operator==(const Instruction&) const = default;
};

inline std::string trace_text(const Instruction& instruction) {
  if (instruction.number == 0) return "idle";
  return std::to_string(instruction.number) + (instruction.bit ? ":1" : ":0");
}

/// Loads the string as `start` rises, and shifts out a bit each clock. That clock is gated, and is
/// an event inside the module: as a wire it would double the events of a run.
class ProgramShifter : public sc_core::sc_module {
 public:
  kit::Input<bool> start{"start"};
  kit::Input<Bits> bits{"bits"};
  kit::Output<Instruction> instruction;

  SC_HAS_PROCESS(ProgramShifter);
  ProgramShifter(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        instruction{"instruction", {traits.gate}},
        period_(kit::kernel_time(traits.clock)) {
    SC_METHOD(load);
    sensitive << start.rising();
    dont_initialize();
    SC_METHOD(shift);
    sensitive << clock_;
    dont_initialize();
  }

 private:
  void load() {
    program_ = bits.read();
    shifted_ = 0;
    shift();
  }
  void shift() {
    if (shifted_ == program_.size()) {
      instruction.write({});
      return;
    }
    const bool bit = program_[shifted_];
    instruction.write({++shifted_, bit});
    clock_.notify(period_);
  }

  sc_core::sc_time period_;
  sc_core::sc_event clock_;
  Bits program_;
  std::size_t shifted_ = 0;
};

/// The state machine. A program's first bit finds it at the start of an uncut lawn. It gives the
/// score, and halts, at the last bit or the last square.
class Mower : public sc_core::sc_module {
 public:
  kit::Input<Instruction> instruction{"instruction"};
  kit::Output<Pose> pose;
  kit::Output<Lawn> lawn;
  kit::Output<int> score;

  SC_HAS_PROCESS(Mower);
  Mower(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name),
        pose{"pose", {traits.gate}},
        lawn{"lawn", {traits.gate}},
        score{"score", {traits.gate}},
        length_(traits.emitters),
        moving_bit_(!traits.reversed) {
    SC_METHOD(execute);
    sensitive << instruction;
    dont_initialize();
  }

 private:
  void execute() {
    const auto [number, bit] = instruction.read();
    Lawn grass = number == 1 ? Lawn{} : lawn.read();
    if (number == 0 || grass.cut.all()) return;
    const Pose from = number == 1 ? Pose{} : pose.read();
    const Pose to = bit == moving_bit_ ? from.moved() : from.turned();
    if (bit == moving_bit_) grass.cut.set(to.square());
    pose.write(to);
    lawn.write(grass);
    if (number == length_ || grass.cut.all())
      score.write(static_cast<int>(grass.cut.count() + length_ - number));
  }

  std::size_t length_;
  bool moving_bit_;
};

/// Scores a string by how much of a lawn it mows, taken as a program.
class Lawnmower : public sc_core::sc_module {
 public:
  kit::Input<bool> start{"start"};
  kit::Input<Bits> bits{"bits"};
  ProgramShifter shifter;
  Mower mower;

  Lawnmower(const sc_core::sc_module_name& name, const Traits& traits)
      : sc_module(name), shifter{"shifter", traits}, mower{"mower", traits} {
    shifter.start(start);
    shifter.bits(bits);
    mower.instruction(shifter.instruction);
  }
};

}  // namespace frogsim::clavier
