#include "modules/core/scheduler.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

#include "modules/core/kernel_internals.h"
#include "modules/core/power_up.h"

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
  is_observed_ = has_company() || kernel_internals::is_traced();
  horizon_ = is_observed_ ? Time{} : time;
}

Scheduler::Scheduler() : sc_prim_channel("frogsim_scheduler") {}

Time Scheduler::kernel_time() const {
  return Time{static_cast<Time::rep>(sc_core::sc_time_stamp().value())} - epoch_;
}

NetId Scheduler::enrol(Wire& wire) {
  wires_.push_back(&wire);
  return net_at(wires_.size() - 1);
}

Wire* Scheduler::find_wire(const Signal& signal) const {
  if (const auto* wire = dynamic_cast<const Wire*>(&signal)) return wires_[index(wire->id())];
  const auto copy = foreign_copies_.find(&signal);
  return copy == foreign_copies_.end() ? nullptr : copy->second.get();
}

Wire* Scheduler::bridge(const Signal& foreign) {
  Wire* copy = (foreign_copies_[&foreign] = std::make_unique<Wire>()).get();
  spawn_method(
      [this, &foreign, copy] {
        wheel_.advance_to(kernel_time());
        offer(*copy, foreign.read());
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
      epoch_ + kernel_time() > kNever / 2)
    return false;
  epoch_ += kernel_time();
  horizon_ = {};
  due_.cancel();
  wheel_ = {};
  to_evaluate_.clear();
  to_announce_.clear();
  log_ = {};
  for (Wire* wire : wires_) {
    wire->value_ = kZero;
    wire->projection_ = {};
    wire->awaits_evaluation_ = false;
    wire->forget();
  }
  power_up();
  return true;
}

void Scheduler::power_up() {
  log_.describe_nets(
      wires_.size(),
      [this](NetId net) {
        const auto* object = dynamic_cast<const sc_core::sc_object*>(wires_[index(net)]);
        return object == nullptr ? "" : object->name();
      },
      [this](NetId net, std::size_t pin) {
        const std::span<Wire* const> inputs = wires_[index(net)]->inputs_;
        return pin < inputs.size() ? std::optional{inputs[pin]->id()} : std::nullopt;
      });
  for (Wire* restless : PowerUp::settle(wires_)) {
    if (!restless->inputs_.empty()) queue_evaluation(*restless);
  }
  // Not at once, so that delays can still be set after an opening sc_start(SC_ZERO_TIME).
  if (!to_evaluate_.empty()) due_.notify(1, sc_core::SC_PS);
}

// Ports are resolved once, into two compact tables, so that no port is touched while simulating.
void Scheduler::link_wires() {
  std::vector<std::size_t> input_start{0};
  // NOLINTNEXTLINE(modernize-loop-convert): bridge() appends the copies of foreign signals.
  for (std::size_t i = 0; i < wires_.size(); ++i) {
    for (const Signal* signal : wires_[i]->bound_signals()) {
      Wire* wire = find_wire(*signal);
      input_table_.push_back(wire != nullptr ? wire : bridge(*signal));
    }
    input_start.push_back(input_table_.size());
  }

  std::vector<std::size_t> reader_start(wires_.size() + 1);
  for (const Wire* input : input_table_) ++reader_start[index(input->id()) + 1];
  std::partial_sum(reader_start.begin(), reader_start.end(), reader_start.begin());
  reader_table_.resize(input_table_.size());

  const auto slice = [](const std::vector<Wire*>& table, const auto& start, std::size_t i) {
    return std::span{table}.subspan(start[i], start[i + 1] - start[i]);
  };
  std::vector<std::size_t> next_reader = reader_start;
  for (std::size_t i = 0; i < wires_.size(); ++i) {
    Wire& wire = *wires_[i];
    wire.inputs_ = slice(input_table_, input_start, i);
    wire.readers_ = slice(reader_table_, reader_start, i);
    for (const Wire* input : wire.inputs_) reader_table_[next_reader[index(input->id())]++] = &wire;
  }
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
  const Time woken = kernel_time();
  Time due = woken;
  is_updating_ = true;
  do {
    commit_due(due);
    evaluate();
    due = wheel_.next_due();
  } while (due < horizon_);
  announce_changes();
  is_updating_ = false;
  if (wheel_.now() > woken) due_.cancel();  // It may be set for an instant that has now been run.
  if (due != kNever)
    due_.notify(sc_core::sc_time::from_value(static_cast<sc_dt::uint64>((due - woken).count())));
}

inline void Scheduler::evaluate() {
  for (Wire* wire : to_evaluate_) {
    wire->awaits_evaluation_ = false;
    offer(*wire, wire->respond());
  }
  to_evaluate_.clear();
  log_.end_round(wheel_.now());
}

inline void Scheduler::commit_due(Time time) {
  wheel_.advance_to(time);
  wheel_.drain([this](const Arrival& arrival) {
    if (arrival.wire->projection_.honours(arrival.ticket)) commit(*arrival.wire, arrival.value);
  });
}

inline void Scheduler::commit(Wire& wire, Value value) {
  wire.value_ = value;
  log_.add({wheel_.now(), wire.id_, value});
  for (Wire* reader : wire.readers_) queue_evaluation(*reader);
  if (is_observed_) to_announce_.push_back(&wire);
}

// Only in an update phase, even for what was committed between calls of sc_start: processes that
// were already due would otherwise come between the change and those that it wakes.
void Scheduler::announce_changes() {
  for (Wire* wire : to_announce_) {
    wire->changed_in_delta_ = kernel_internals::change_stamp();
    if (wire->changed_) wire->changed_->notify(sc_core::SC_ZERO_TIME);
  }
  to_announce_.clear();
}

inline void Scheduler::queue_evaluation(Wire& wire) {
  if (!std::exchange(wire.awaits_evaluation_, true)) to_evaluate_.push_back(&wire);
}

inline void Scheduler::offer(Wire& wire, Value result) {
  if (const auto ticket = wire.projection_.offer(result, wire.value_, wire.model_)) {
    wheel_.push(wheel_.now() + wire.delay_, {&wire, result, *ticket});
    // Modules are large and far apart, so a reader is rarely in the cache unless fetched ahead.
    for (const Wire* reader : wire.readers_) {
      __builtin_prefetch(&reader->value_);
      __builtin_prefetch(reader + 1);
    }
  }
}

void Scheduler::catch_up() {
  commit_due(kernel_time());
  if (!to_evaluate_.empty() || !to_announce_.empty()) request_update();
  log_.report();
  log_.restart_budget();
}

void Scheduler::drive(Wire& input, Value value) {
  if (input.value_ == value) return;
  is_observed_ = is_observed_ || has_company();  // A process may have been spawned since.
  commit(input, value);
  request_update();
}

bool Scheduler::is_busy() const {
  return !to_evaluate_.empty() || wheel_.any_of([](const Arrival& arrival) {
    return arrival.wire->projection_.honours(arrival.ticket);
  });
}

}  // namespace frogsim
