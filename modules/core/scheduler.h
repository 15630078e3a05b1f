#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "modules/core/change_log.h"
#include "modules/core/time_wheel.h"
#include "modules/core/wire.h"

namespace frogsim {

/// The one primitive channel behind every Wire.
///
/// Results wait out their delays on a shared wheel, and one SC_METHOD wakes for each instant that
/// has any. In that delta's update phase, all the changes due are committed and then each element
/// that reads one is evaluated once. So elements see an instant's changes together, nothing depends
/// on process order, and the kernel handles one event per instant instead of one per element.
class Scheduler : public sc_core::sc_prim_channel {
 public:
  static Scheduler& instance();
  static bool exists();
  /// Call before restarting the kernel. No Wire that is left may be simulated again.
  static void retire();

  NetId enrol(Wire& wire);
  std::span<Wire* const> wires() const { return wires_; }
  /// The Wire that carries a bound signal: the signal itself, or the copy kept of a user's channel.
  /// Null for a user's channel that no element reads.
  Wire* find_wire(const Signal& signal) const;

  bool has_foreign_signals() const { return !foreign_copies_.empty(); }

  /// Sends all later changes to `sink` too.
  void add_sink(ChangeSink& sink) { log_.add_sink(sink); }
  /// Brings the sinks up to date.
  void report() { log_.report(); }
  std::uint64_t change_count() const { return log_.count(); }
  /// Whether any change is still on its way.
  bool is_busy() const;

  /// Whether the program has a process besides ours, anywhere.
  bool has_company() const;

  /// Promises that the caller will not look at a wire before `time`. If nothing else can either,
  /// one wake-up takes in all the instants up to it, and spares the kernel a round for each.
  void run_ahead_until(Time time);

  /// The kernel's clock, from the last rewind().
  Time kernel_time() const;
  /// Between calls of sc_start: commits the changes due at this instant, and reports all changes
  /// so far. Elements react when the kernel resumes, so they see these together with any drive().
  void catch_up();
  /// Between calls of sc_start: sets an input at this instant.
  void drive(Wire& input, Value value);

  /// Between calls of sc_start: powers the circuit up again, with no sinks, and counts time from
  /// here. That is much quicker than building it again, but does not reach a user's processes.
  /// False, and nothing is done, if the kernel cannot carry on.
  bool rewind();

 private:
  struct Arrival {
    Wire* wire = nullptr;
    Value value;
    Projection::Ticket ticket{};
  };

  Scheduler();
  void end_of_elaboration() override;
  void update() override;
  void link_wires();
  void power_up();
  Wire* bridge(const Signal& foreign);
  void wake();
  void commit_due(Time time);
  void evaluate();
  void commit(Wire& wire, Value value);
  void announce_changes();
  void queue_evaluation(Wire& wire);
  void offer(Wire& wire, Value result);

  TimeWheel<Arrival> wheel_;
  std::vector<Wire*> to_evaluate_;
  std::vector<Wire*> to_announce_;
  bool is_observed_ = true;
  ChangeLog log_;
  Time epoch_{};  ///< The kernel's time at the last rewind().
  Time horizon_{};
  sc_core::sc_event due_;
  bool waited_for_foreign_ = false;
  bool is_updating_ = false;  ///< Stays so if an exception breaks out through the kernel.

  std::vector<Wire*> wires_;
  std::vector<Wire*> input_table_;
  std::vector<Wire*> reader_table_;
  std::unordered_map<const Signal*, std::unique_ptr<Wire>> foreign_copies_;
};

}  // namespace frogsim
