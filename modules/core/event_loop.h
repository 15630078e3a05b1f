#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "modules/core/change_log.h"
#include "modules/core/delay.h"
#include "modules/core/time_wheel.h"
#include "modules/core/wiring.h"

namespace frogsim {

/// The event loop of both engines. Results wait out their delays on a wheel. At each instant all
/// those that are due are committed, and then each element that reads one is evaluated once.
///
/// `Elements` is what gets evaluated: the SystemC modules, or a table of their rules. It has
///
///     Value respond(NetId element, std::span<const NetId> inputs, const PerNet<Value>& values);
///     void show(NetId net, Value value);  // A net has changed.
///     bool is_gate(NetId element);  // See Fanout.
///     void prefetch(std::span<const NetId> elements);  // They will soon be evaluated.
template <typename Elements>
class EventLoop {
 public:
  EventLoop(Elements elements, Wiring wiring, NetNamer name_of)
      : elements_(std::move(elements)),
        wiring_(std::move(wiring)),
        fanout_(wiring_, [this](NetId element) { return elements_.is_gate(element); }),
        values_(wiring_.inputs.size()),
        drivers_(values_.size()),
        log_(wiring_.inputs, std::move(name_of)) {}

  EventLoop(const EventLoop&) = delete;

  Elements& elements() { return elements_; }
  const Elements& elements() const { return elements_; }
  ChangeLog& log() { return log_; }
  const ChangeLog& log() const { return log_; }
  const PerNet<Value>& values() const { return values_; }
  Time now() const { return wheel_.now(); }
  Time next_due() const { return wheel_.next_due(); }
  bool has_evaluations() const { return queued_ > 0; }

  /// Whether any change is still on its way.
  bool is_busy() const {
    return has_evaluations() || wheel_.any_of([this](const Arrival& arrival) {
      return drivers_[arrival.net].ticket == arrival.ticket && !drivers_[arrival.net].is_forced;
    });
  }

  void set_delay(NetId net, DelaySpec delay) {
    drivers_[net].delay = delay.time;
    drivers_[net].model = delay.model;
    drivers_[net].is_skewed = delay.shortest() != delay.longest();
    if (!drivers_[net].is_skewed) return;
    skews_.resize(drivers_.size());
    skews_[net].fall = delay.of(/*rises=*/false);
  }

  /// Before time 0: gives a net its value at rest.
  void rest_at(NetId net, Value value) {
    values_[net] = drivers_[net].projected = drivers_[net].arrived = value;
  }

  Value result_of(NetId element) {
    return elements_.respond(element, wiring_.inputs[element], values_);
  }

  void queue_evaluation(NetId element) {
    // Without a branch, which the processor could not predict.
    to_evaluate_[queued_] = element;
    queued_ += std::exchange(drivers_[element].awaits_evaluation, true) ? 0U : 1U;
  }

  /// Sets an input, now.
  void drive(NetId input, Value value) {
    if (drivers_[input].arrived != value) arrive(input, value);
  }

  /// Holds a net at a value from now on, or with none hands it back. Its driver goes on underneath.
  void force(NetId net, std::optional<Value> value) {
    drivers_[net].is_forced = value.has_value();
    if (const Value shown = value.value_or(drivers_[net].arrived); shown != values_[net])
      commit(net, shown);
  }

  /// Moves the present to `time`, which must not lie beyond next_due().
  void advance_to(Time time) { wheel_.advance_to(time); }

  [[gnu::always_inline]] void commit_due() {
    wheel_.drain([this](const Arrival& arrival) __attribute__((always_inline)) {
      if (drivers_[arrival.net].ticket == arrival.ticket) arrive(arrival.net, arrival.value);
    });
  }

  [[gnu::always_inline]] void evaluate() {
    const std::span<const NetId> queue{to_evaluate_.data(), std::exchange(queued_, 0U)};
    constexpr std::size_t kAhead = 8;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      if (i + kAhead < queue.size()) elements_.prefetch(queue.subspan(i + kAhead, 1));
      const NetId element = queue[i];
      drivers_[element].awaits_evaluation = false;
      offer(element, result_of(element));
    }
    log_.end_round(now());
  }

  /// Takes a driver's latest result.
  [[gnu::always_inline]] void offer(NetId net, Value result) {
    Driver& driver = drivers_[net];
    if (driver.is_skewed) [[unlikely]]
      return offer_skewed(net, result);
    const Reaction reaction = react(result, driver.projected, driver.arrived, driver.model);
    driver.projected = result;
    driver.ticket += reaction.cancels_pending ? 1U : 0U;
    if (!reaction.is_scheduled) return;
    wheel_.push(now() + driver.delay, {net, result, driver.ticket});
    elements_.prefetch(fanout_.open[net]);
  }

 private:
  /// Travels with a result. Cancelling is a new ticket, so nothing is dug out of the wheel.
  using Ticket = std::uint32_t;

  struct Driver {
    Time delay{};
    Value projected, arrived;
    Ticket ticket = 0;
    DelayModel model = DelayModel::kInertial;
    bool awaits_evaluation = false;
    bool is_forced = false;
    bool is_skewed = false;  ///< Its rise and fall differ.
  };

  struct Pending {
    Time due{};
    Value value;
  };

  struct Skew {
    Time fall{};
    std::vector<Pending> pending;
  };

  struct Arrival {
    NetId net{};
    Value value;
    Ticket ticket = 0;
  };

  [[gnu::noinline]] void offer_skewed(NetId net, Value result) {
    Driver& driver = drivers_[net];
    const Value before = std::exchange(driver.projected, result);
    if (result == before) return;
    auto& [fall, pending] = skews_[net];
    std::erase_if(pending, [this](const Pending& each) { return each.due <= now(); });
    const Time due = now() + (result > before ? driver.delay : fall);
    enqueue(pending, Pending{due, result}, driver.arrived, driver.model,
            [due](Time earlier) { return earlier >= due; });
    // A ticket cancels all or none, so those that survive set out again.
    ++driver.ticket;
    for (const Pending& each : pending) wheel_.push(each.due, {net, each.value, driver.ticket});
  }

  [[gnu::always_inline]] void arrive(NetId net, Value value) {
    drivers_[net].arrived = value;
    if (!drivers_[net].is_forced) commit(net, value);
  }

  [[gnu::always_inline]] void commit(NetId net, Value value) {
    values_[net] = value;
    elements_.show(net, value);
    log_.add({now(), net, value});
    for (const NetId reader : fanout_.open[net]) queue_evaluation(reader);
    const std::span<const NetId> gated = fanout_.gated[net];
    for (std::size_t i = 0; i < gated.size(); i += 2) {
      if (!values_[gated[i + 1]].is_zero()) queue_evaluation(gated[i]);
    }
  }

  Elements elements_;
  Wiring wiring_;
  Fanout fanout_;
  PerNet<Value> values_;
  PerNet<Driver> drivers_;
  PerNet<Skew> skews_;  ///< Empty unless some driver is skewed.
  TimeWheel<Arrival> wheel_;
  std::vector<NetId> to_evaluate_ = std::vector<NetId>(values_.size() + 1);
  std::size_t queued_ = 0;
  ChangeLog log_;
};

}  // namespace frogsim
