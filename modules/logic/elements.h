#pragma once

// The parts catalogue: the thesis's nine elements (section 2.1), DELAY, our two additions, and
// the usual gates.
// rules.h says what each computes.

#include <string>
#include <utility>

#include "modules/logic/element.h"

namespace frogsim {

/// An element that its kind describes in full.
template <Kind kKind, std::size_t kInputCount>
class FixedElement : public Element {
 public:
  explicit FixedElement(const sc_core::sc_module_name& module_name)
      : Element(module_name, {kKind}, kInputCount) {}
};

/// An element with any number of inputs.
template <Kind kKind>
class WideElement : public Element {
 public:
  explicit WideElement(const sc_core::sc_module_name& module_name, std::size_t input_count = 2)
      : Element(module_name, {kKind}, input_count) {}
};

using Complement = FixedElement<Kind::kComplement, 1>;
using Minimum = WideElement<Kind::kMinimum>;
using Maximum = WideElement<Kind::kMaximum>;
using Product = FixedElement<Kind::kProduct, 2>;
using Equivalence = FixedElement<Kind::kEquivalence, 2>;  ///< connect(passed, compared)
using Selective = FixedElement<Kind::kSelective, 2>;      ///< connect(passed, control)
using SenseIndicator = FixedElement<Kind::kSenseIndicator, 1>;
using Mem = FixedElement<Kind::kMemory, 1>;
using Comparator = FixedElement<Kind::kComparator, 2>;  ///< connect(greater, lesser)

using Nand = WideElement<Kind::kNand>;
using Nor = WideElement<Kind::kNor>;
using Xor = WideElement<Kind::kXor>;
using Xnor = WideElement<Kind::kXnor>;
using Multiplexer = FixedElement<Kind::kMultiplexer, 3>;  ///< connect(select, high, low)
using FlipFlop = FixedElement<Kind::kFlipFlop, 2>;        ///< connect(d, clock)

class Transmittance : public Element {
 public:
  Transmittance(const sc_core::sc_module_name& module_name, std::uint16_t full_steps,
                bool rounds_step = false)
      : Element(
            module_name,
            {.kind = Kind::kTransmittance, .rounds_step = rounds_step, .full_steps = full_steps},
            1) {}
};

/// connect(d, in_use, read)
class Decay : public Element {
 public:
  Decay(const sc_core::sc_module_name& module_name, Value step)
      : Element(module_name, {.kind = Kind::kDecay, .decay_step = step}, 3) {}
};

/// A transport delay. The setting `delay.<key>` overrides `time`.
class Delay : public Element {
 public:
  Delay(const sc_core::sc_module_name& module_name, std::string key, Time time)
      : Element(module_name, {Kind::kDelay}, 1), key_(std::move(key)) {
    set_delay({time, DelayModel::kTransport});
  }

  std::string_view delay_key() const override { return key_; }

 private:
  std::string key_;
};

}  // namespace frogsim
