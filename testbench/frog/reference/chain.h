#pragma once

// The reference model says what the thesis's prose promises, with no gates and no time. It shares
// no logic with modules/, since otherwise their agreement would show nothing.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "modules/core/value.h"
#include "testbench/frog/reference/repairs.h"

namespace frogsim::frog::reference {

inline constexpr std::size_t kMostVisuals = 6;

/// "Within a neighborhood of 0.05".
bool is_near(Value x, Value y);

/// How a memory learns and forgets.
struct Arithmetic {
  Value decay_step{};
  bool rounds_step = false;  ///< Each write adds 1/n as a seven-place decimal.
};

/// All that a T*-element remembers.
struct Stored {
  std::array<Value, kMostVisuals> visuals{};
  Value taste;
  Value second_taste;
  Value learned;  ///< T's value.
  int steps = 0;  ///< T's k.
  int decay = 0;  ///< The decay number, in steps.

  bool is_set() const { return !taste.is_zero(); }
  bool operator==(const Stored&) const = default;
};

enum class Act : std::uint8_t {
  kNothing,
  kAnswer,
  kFirstWrite,
  kRewrite,
  kSecondTaste,
  kThirdTaste
};

/// One T*-element in the current cycle.
struct TStar {
  std::string name;  ///< Of the module that it models.
  Stored before, after;
  Act act = Act::kNothing;
  Value d, e;

  bool is_written() const { return act >= Act::kFirstWrite; }
};

/// A row of T*-elements (section 2.2), with the decay of section 4.2.
class Chain {
 public:
  Chain(const std::string& name, std::size_t visuals, std::size_t length,
        Arithmetic arithmetic = {});

  /// One cycle: a write if the taste is at least 0.5, and otherwise a read. Gives the output.
  Value present(std::span<const Value> visuals, Value taste, bool nbhood);
  /// After a read: elements that answered are refreshed, and the others fade. That goes for the
  /// positions that are `in_use`, or else for the written elements.
  void age(std::optional<std::span<const char>> in_use);
  /// Ends the cycle.
  void rest();

  /// From now on it promises what these repairs do.
  void repair(Repairs repairs) { repairs_ = repairs; }
  const Repairs& repairs() const { return repairs_; }
  /// Whether a repair has an empty element turn this write away, and so stay as it was.
  bool refuses(std::span<const Value> visuals, Value taste) const;

  /// Keeps only the first elements.
  void shorten(std::size_t length) { elements_.resize(length); }

  bool was_presented() const { return was_presented_; }
  bool had_nbhood() const { return had_nbhood_; }
  std::size_t visual_count() const { return visual_count_; }
  int full_steps() const { return full_steps_; }
  Value decay_step() const { return arithmetic_.decay_step; }
  std::span<TStar> elements() { return elements_; }
  std::span<const TStar> elements() const { return elements_; }

 private:
  void write(TStar& element, std::span<const Value> visuals, Value taste) const;
  Value answer(const Stored& stored) const;
  Value faded(const TStar& element) const;

  std::vector<TStar> elements_;
  std::size_t visual_count_;
  int full_steps_;
  Arithmetic arithmetic_;
  Repairs repairs_;
  bool was_presented_ = false;
  bool had_nbhood_ = false;
};

}  // namespace frogsim::frog::reference
