#include "modules/core/scheduler.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "modules/core/downcast.h"
#include "modules/core/kernel_internals.h"
#include "modules/core/kernel_lock.h"
#include "modules/core/signal_order.h"

namespace frogsim {
namespace {

// Not destroyed at exit: like the kernel, it serves until the process ends.
Scheduler* the_scheduler = nullptr;

template <typename Body>
void spawn_method(Body body, const sc_core::sc_event& trigger, bool run_at_start) {
  sc_core::sc_spawn_options options;
  options.spawn_method();
  options.set_sensitivity(&trigger);
  if (!run_at_start) options.dont_initialize();
  sc_core::sc_spawn(body, sc_core::sc_gen_unique_name("frogsim_method"), &options);
}

}  // namespace

Scheduler& Scheduler::instance() {
  if (the_scheduler == nullptr) the_scheduler = new Scheduler;
  return *the_scheduler;
}

bool Scheduler::exists() { return the_scheduler != nullptr; }

void Scheduler::retire() { delete std::exchange(the_scheduler, nullptr); }

bool Scheduler::has_company() const {
  return kernel_internals::has_other_processes(1 + foreign_copies_.size());
}

void Scheduler::run_ahead_until(Time time) {
  Modules& modules = loop_->elements();
  modules.is_observed = has_company() || kernel_internals::is_traced();
  horizon_ = modules.is_observed ? Time{} : time;
  if (!modules.is_observed) modules.to_announce.clear();
  if (loop_->has_evaluations() || !modules.to_announce.empty()) request_update();
}

Scheduler::Scheduler() : sc_prim_channel("frogsim_scheduler") {}

Time Scheduler::now() const {
  return Time{static_cast<Time::rep>(sc_core::sc_time_stamp().value())} - epoch_;
}

NetId Scheduler::enrol(Wire& wire) {
  wires_.push_back(&wire);
  return net_at(wires_.size() - 1);
}

void Scheduler::retime(const Wire& wire) {
  if (loop_) loop_->set_delay(wire.id(), wire.delay());
}

Wire* Scheduler::find_wire(const Signal& signal) const {
  if (const auto* wire = downcast<const Wire>(signal)) return wires_[index(wire->id())];
  const auto copy = foreign_copies_.find(&signal);
  return copy == foreign_copies_.end() ? nullptr : copy->second.get();
}

Wire* Scheduler::bridge(const Signal& foreign) {
  Wire* copy = (foreign_copies_[&foreign] = std::make_unique<Wire>()).get();
  spawn_method(
      [this, &foreign, copy] {
        loop_->advance_to(now());
        loop_->offer(copy->id(), foreign.read());
        request_update();
      },
      foreign.value_changed_event(), /*run_at_start=*/true);
  return copy;
}

void Scheduler::end_of_elaboration() {
  if (sc_core::sc_get_time_resolution() != sc_core::sc_time(1, sc_core::SC_PS)) {
    throw std::logic_error("frogsim's elements need SystemC's default time resolution of 1 ps");
  }
  link_wires();
  spawn_method([this] { wake(); }, due_, /*run_at_start=*/false);
  power_up();
}

bool Scheduler::rewind() {
  if (is_updating_ || sc_core::sc_get_status() == sc_core::SC_STOPPED ||
      epoch_ + now() > kNever / 2)
    return false;
  epoch_ += now();
  horizon_ = {};
  due_.cancel();
  for (Wire* wire : wires_) wire->forget();
  power_up();
  return true;
}

void Scheduler::power_up() {
  loop_.emplace(Modules{wires_}, wiring_, [this](NetId net) {
    const auto* object = dynamic_cast<const sc_core::sc_object*>(wires_[index(net)]);
    return object == nullptr ? "" : object->name();
  });
  const bool is_at_rest = settle();
  for (Wire* wire : wires_) {
    wire->value_ = loop_->values()[wire->id()];
    retime(*wire);
    if (!is_at_rest && !wiring_.inputs[wire->id()].empty()) loop_->queue_evaluation(wire->id());
  }
  // Not at once, so that delays can still be set after an opening sc_start(SC_ZERO_TIME).
  if (!is_at_rest) due_.notify(1, sc_core::SC_PS);
}

// With all inputs at 0. False if a loop has no state of rest.
bool Scheduler::settle() {
  // One pass settles logic without loops; each nested loop or memory in series costs another.
  constexpr int kMostPasses = 64;
  const auto input_of = [this](NetId net, std::size_t pin) {
    const std::span<const NetId> inputs = wiring_.inputs[net];
    return pin < inputs.size() && !wires_[index(net)]->has_memory() ? std::optional{inputs[pin]}
                                                                    : std::nullopt;
  };
  std::vector<NetId> gates;
  std::vector<NetId> memories;
  for (const NetId net : signal_order(wires_.size(), input_of))
    (wires_[index(net)]->has_memory() ? memories : gates).push_back(net);
  const auto moves = [this](NetId net) {
    const Value before = loop_->values()[net];
    loop_->rest_at(net, loop_->result_of(net));
    return loop_->values()[net] != before;
  };
  for (int i = 0; i < kMostPasses; ++i) {
    // Memories look only once the gates are still, or they would latch a passing value.
    if (std::ranges::count_if(gates, moves) == 0 && std::ranges::count_if(memories, moves) == 0)
      return true;
  }
  return false;
}

// Ports are resolved once, into a compact table, so that no port is touched while simulating.
void Scheduler::link_wires() {
  std::vector<NetId> inputs;
  // NOLINTNEXTLINE(modernize-loop-convert): bridge() appends the copies of foreign signals.
  for (std::size_t i = 0; i < wires_.size(); ++i) {
    inputs.clear();
    for (const Signal* signal : wires_[i]->bound_signals()) {
      const Wire* wire = find_wire(*signal);
      inputs.push_back((wire != nullptr ? wire : bridge(*signal))->id());
    }
    wiring_.inputs.add(inputs);
  }
  wiring_.readers = wiring_.inputs.reversed();
}

void Scheduler::wake() {
  // A user's sc_signal written at this instant shows its value one delta from now. Waiting for it
  // keeps the promise that an instant's changes are seen together.
  waited_for_foreign_ = !foreign_copies_.empty() && !waited_for_foreign_;
  if (waited_for_foreign_) {
    due_.notify(sc_core::SC_ZERO_TIME);
  } else {
    request_update();
  }
}

void Scheduler::update() {
  EventLoop<Modules>& loop = *loop_;
  const Time woken = now();
  Time due = woken;
  is_updating_ = true;
  do {
    loop.advance_to(due);
    loop.commit_due();
    loop.evaluate();
    due = loop.next_due();
  } while (due < horizon_);
  is_updating_ = false;

  // Only here, even for what was committed between calls of sc_start: processes that were already
  // due would otherwise come between the change and those that it wakes.
  for (Wire* wire : loop.elements().to_announce) {
    wire->changed_in_delta_ = kernel_internals::change_stamp();
    if (wire->changed_) wire->changed_->notify(sc_core::SC_ZERO_TIME);
  }
  loop.elements().to_announce.clear();

  if (loop.now() > woken) due_.cancel();  // It may be set for an instant that has now been run.
  if (due != kNever) due_.notify(kernel_time(due - woken));
}

void Scheduler::catch_up() {
  loop_->elements().is_observed = true;  // A process may be spawned before the kernel resumes.
  loop_->advance_to(now());
  loop_->commit_due();
  loop_->log().report();
  loop_->log().restart_budget();
}

}  // namespace frogsim
