#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "modules/core/time.h"

namespace frogsim {

/// An event queue whose cost per event depends on neither its size nor the scale of the delays.
///
/// A time is read as base-4096 digits. An event waits at the level of the highest digit in which
/// its time differs from the present, and drops to a lower level when the present catches up.
/// Events that were pushed at one moment for one moment come out in the order they went in.
template <typename Event>
class TimeWheel {
 public:
  Time now() const { return now_; }

  void push(Time due, const Event& event) {
    assert(due >= now_);
    if (free_ == kNone) {
      free_ = static_cast<Link>(nodes_.size());
      nodes_.emplace_back();
    }
    const Link link = free_;
    free_ = nodes_[link].next;
    nodes_[link].due = due;
    nodes_[link].event = event;
    file(link);
  }

  /// When the earliest event is due, or kNever.
  Time next_due() const {
    if (!levels_[0].empty()) {
      return Time{(now_.count() & ~kDigitMask) | static_cast<std::int64_t>(levels_[0].first())};
    }
    for (const Level& level : levels_) {
      if (level.empty()) continue;
      Time earliest = kNever;
      for (Link link = level.slots[level.first()].head; link != kNone; link = nodes_[link].next) {
        earliest = std::min(earliest, nodes_[link].due);
      }
      return earliest;
    }
    return kNever;
  }

  /// Moves the present to `time`, which must not lie beyond next_due().
  void advance_to(Time time) {
    if (time < now_) throw std::logic_error("simulated time ran backwards");
    const std::size_t level = level_of(time);
    now_ = time;
    if (level == 0) return;
    for (Link link = levels_[level].take(digit(time, level)); link != kNone;) {
      const Link next = nodes_[link].next;
      file(link);
      link = next;
    }
  }

  /// Removes the events that are due now and hands each to `deliver`, which must not push.
  template <typename Deliver>
  [[gnu::always_inline]] void drain(Deliver&& deliver) {
    for (Link link = levels_[0].take(digit(now_, 0)); link != kNone;) {
      Node& node = nodes_[link];
      const Link next = node.next;
      deliver(node.event);
      node.next = free_;
      free_ = link;
      link = next;
    }
  }

  /// Whether any waiting event satisfies `test`. Slow: meant for diagnosis.
  template <typename Test>
  bool any_of(Test&& test) const {
    for (const Level& level : levels_) {
      if (level.empty()) continue;
      for (const Slot& slot : level.slots) {
        for (Link link = slot.head; link != kNone; link = nodes_[link].next) {
          if (test(nodes_[link].event)) return true;
        }
      }
    }
    return false;
  }

 private:
  using Link = std::uint32_t;
  static constexpr Link kNone = 0;  // Node 0 is never used.
  static constexpr std::size_t kWordBits = 64;
  static constexpr std::size_t kDigitBits = 12;
  static constexpr std::int64_t kDigitMask = (1 << kDigitBits) - 1;
  static constexpr std::size_t kLevels = (kWordBits + kDigitBits - 1) / kDigitBits;

  struct Node {
    Time due{};
    Event event{};
    Link next = kNone;
  };

  struct Slot {
    Link head = kNone;
    Link tail = kNone;
  };

  /// One slot per digit, under a two-tier bitmap that finds the first used slot in two steps.
  struct Level {
    std::uint64_t used_words = 0;
    std::array<std::uint64_t, kWordBits> used_slots{};
    std::array<Slot, kWordBits * kWordBits> slots{};

    static constexpr std::uint64_t bit(std::size_t position) {
      return std::uint64_t{1} << (position % kWordBits);
    }
    bool empty() const { return used_words == 0; }
    std::size_t first() const {
      const auto word = static_cast<std::size_t>(std::countr_zero(used_words));
      return word * kWordBits + static_cast<std::size_t>(std::countr_zero(used_slots[word]));
    }
    /// From the bitmap, which unlike the slots is always in the cache.
    bool has(std::size_t slot) const { return (used_slots[slot / kWordBits] & bit(slot)) != 0; }

    void mark(std::size_t slot) {
      used_slots[slot / kWordBits] |= bit(slot);
      used_words |= bit(slot / kWordBits);
    }
    Link take(std::size_t slot) {
      std::uint64_t& word = used_slots[slot / kWordBits];
      word &= ~bit(slot);
      used_words &= ~(word == 0 ? bit(slot / kWordBits) : 0);
      const Link head = slots[slot].head;
      slots[slot] = {};
      return head;
    }
  };

  static std::size_t digit(Time time, std::size_t level) {
    return static_cast<std::size_t>((time.count() >> (level * kDigitBits)) & kDigitMask);
  }

  std::size_t level_of(Time time) const {
    const auto differing = static_cast<std::uint64_t>(time.count() ^ now_.count());
    return (kWordBits - 1 - static_cast<std::size_t>(std::countl_zero(differing | 1))) / kDigitBits;
  }

  void file(Link link) {
    const Time due = nodes_[link].due;
    const std::size_t level = level_of(due);
    const std::size_t position = digit(due, level);
    Slot& slot = levels_[level].slots[position];
    (levels_[level].has(position) ? nodes_[slot.tail].next : slot.head) = link;
    slot.tail = link;
    nodes_[link].next = kNone;
    levels_[level].mark(position);
  }

  Time now_{};
  Link free_ = kNone;
  std::vector<Node> nodes_{1};
  std::array<Level, kLevels> levels_{};
};

}  // namespace frogsim
