#pragma once

#include <memory>
#include <optional>
#include <span>
#include <systemc>
#include <unordered_map>
#include <vector>

#include "modules/core/event_loop.h"
#include "modules/core/wire.h"

namespace frogsim {

/// The one primitive channel behind every Wire. It runs the event loop on SystemC's kernel.
///
/// One SC_METHOD wakes for each instant that has a result due, and the loop takes that instant in
/// the delta's update phase. So elements see an instant's changes together, nothing depends on
/// process order, and the kernel handles one event per instant instead of one per element.
class Scheduler : public sc_core::sc_prim_channel {
 public:
  /// The element modules, as the event loop sees them.
  struct Modules {
    std::span<Wire* const> wires;
    bool is_observed = true;
    std::vector<Wire*> to_announce{};

    Value respond(NetId element, std::span<const NetId> inputs, const PerNet<Value>& values) const {
      return wires[index(element)]->respond(inputs, values);
    }
    bool is_gate(NetId element) const { return wires[index(element)]->is_gate(); }
    void show(NetId net, Value value) {
      wires[index(net)]->value_ = value;
      if (is_observed) to_announce.push_back(wires[index(net)]);
    }
    /// Modules are large and far apart, so in a large design one is rarely in the cache.
    /// Unless this is inlined at once, g++ takes it for a call with no effect, and drops it.
    [[gnu::always_inline]] void prefetch(std::span<const NetId> elements) const {
      constexpr std::size_t kManyWires = 10'000;
      constexpr std::size_t kRuleAndState = 4;  // An element has them just after its value.
      if (wires.size() < kManyWires) return;
      for (const NetId element : elements) {
        __builtin_prefetch(wires[index(element)]);
        __builtin_prefetch(&wires[index(element)]->value_ + kRuleAndState);
      }
    }
  };

  static Scheduler& instance();
  static bool exists();
  /// Call before restarting the kernel. No Wire that is left may be simulated again.
  static void retire();

  NetId enrol(Wire& wire);
  void retime(const Wire& wire);
  std::span<Wire* const> wires() const { return wires_; }

  /// The Wire that carries a bound signal: the signal itself, or the copy kept of a user's channel.
  /// Null for a user's channel that no element reads.
  Wire* find_wire(const Signal& signal) const;
  bool has_foreign_signals() const { return !foreign_copies_.empty(); }

  /// Whether the program has a process besides ours, anywhere.
  bool has_company() const;

  // The rest is for use between calls of sc_start, once elaboration has ended.

  const Wiring& wiring() const { return wiring_; }
  EventLoop<Modules>& loop() { return *loop_; }

  /// The kernel's clock, from the last rewind().
  Time now() const;

  /// Promises that the caller will not look at a wire before `time`. If nothing else can either,
  /// one wake-up takes in all the instants up to it, and spares the kernel a round for each.
  void run_ahead_until(Time time);

  /// Commits the changes due at this instant. Elements react when the kernel resumes, so they see
  /// these together with any input that is driven meanwhile.
  void catch_up();

  /// Powers the circuit up again, with no sinks, and counts time from here. That is much quicker
  /// than building it again, but does not reach a user's processes. False, and nothing is done, if
  /// the kernel cannot carry on.
  bool rewind();

 private:
  Scheduler();

  void end_of_elaboration() override;
  void update() override;
  void link_wires();
  void power_up();
  bool settle();
  Wire* bridge(const Signal& foreign);
  void wake();

  std::optional<EventLoop<Modules>> loop_;
  Time epoch_{};  ///< The kernel's time at the last rewind().
  Time horizon_{};
  sc_core::sc_event due_;
  bool waited_for_foreign_ = false;
  bool is_updating_ = false;  ///< Stays so if an exception breaks out through the kernel.
  std::vector<Wire*> wires_;
  Wiring wiring_;
  std::unordered_map<const Signal*, std::unique_ptr<Wire>> foreign_copies_;
};

}  // namespace frogsim
