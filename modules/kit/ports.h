#pragma once

#include <deque>
#include <systemc>
#include <type_traits>
#include <utility>

#include "modules/core/delay.h"
#include "modules/kit/probe.h"

namespace frogsim {

/// How long a value takes to reach an Output.
struct Lag {
  Time time{};
  DelayModel model = DelayModel::kInertial;
};

}  // namespace frogsim

namespace frogsim::kit {

/// What an Input is bound to. T needs only to be copied and compared.
template <typename T>
class Source : public virtual sc_core::sc_interface {
 public:
  const T& read() const { return value_; }
  const sc_core::sc_event& default_event() const override { return changed_; }
  /// These two happen only where T is bool.
  const sc_core::sc_event& rose() const { return rose_; }
  const sc_core::sc_event& fell() const { return fell_; }

 protected:
  explicit Source(T first) : value_(std::move(first)) {}

  void become(T value) {
    value_ = std::move(value);
    changed_.notify(sc_core::SC_ZERO_TIME);
    if constexpr (std::is_same_v<T, bool>) (value_ ? rose_ : fell_).notify(sc_core::SC_ZERO_TIME);
  }

 private:
  T value_;
  sc_core::sc_event changed_, rose_, fell_;
};

/// An input port. Bind it to an Output, or to an Input of the enclosing module.
template <typename T>
class Input : public sc_core::sc_port<Source<T>> {
 public:
  explicit Input(const char* name) : sc_core::sc_port<Source<T>>(name) {}

  const T& read() const { return (*this)->read(); }
  /// For `sensitive <<`.
  sc_core::sc_event_finder& rising() requires std::is_same_v<T, bool> { return rising_; }
  sc_core::sc_event_finder& falling() requires std::is_same_v<T, bool> { return falling_; }

 private:
  sc_core::sc_event_finder_t<Source<T>> rising_{*this, &Source<T>::rose};
  sc_core::sc_event_finder_t<Source<T>> falling_{*this, &Source<T>::fell};
};

/// An output with a delay. It is itself the signal that it drives, so wiring needs no spare ones.
/// Changes due at one instant all land before any reader runs, whatever the order of processes.
template <typename T>
class Output final : public Probe, public Source<T> {
 public:
  Output(const char* name, Lag lag, T first = T{})
      : Probe(name), Source<T>(std::move(first)), lag_(lag) {
    sc_core::sc_spawn_options options;
    options.spawn_method();
    options.dont_initialize();
    options.set_sensitivity(&due_);
    sc_core::sc_spawn([this] { request_update(); }, nullptr, &options);
  }

  /// Sends `value` on its way. Under inertial delay it cancels any other that has yet to arrive.
  void write(T value) {
    // One that is due at this very instant has waited long enough, and stands.
    const bool is_pending = !in_flight_.empty() && in_flight_.back().arrival > now();
    const std::size_t standing = in_flight_.size() - (is_pending ? 1 : 0);
    const Reaction reaction =
        react(value, projected(), standing == 0 ? this->read() : in_flight_[standing - 1].value,
              lag_.model);
    if (reaction.cancels_pending && is_pending) {
      in_flight_.pop_back();
      if (in_flight_.empty()) due_.cancel();
    }
    if (!reaction.is_scheduled) return;
    if (in_flight_.empty()) due_.notify(kernel_time(lag_.time));
    in_flight_.push_back({now() + lag_.time, std::move(value)});
  }

  /// The value last written, whether or not it has arrived.
  const T& projected() const { return in_flight_.empty() ? this->read() : in_flight_.back().value; }

  void sample(std::vector<Sample>& samples) const override {
    append_samples(this->read(), samples);
  }
  bool is_vector() const override { return kIsTracedByElement<T>; }

 private:
  struct Flight {
    Time arrival;
    T value;
  };

  void update() override {
    const Time time = now();
    if (in_flight_.empty() || in_flight_.front().arrival > time) return;
    // Of several values that were written in one instant, only the last shows.
    while (in_flight_.size() > 1 && in_flight_[1].arrival == time) in_flight_.pop_front();
    if (!(in_flight_.front().value == this->read())) {
      this->become(std::move(in_flight_.front().value));
      note_change();
    }
    in_flight_.pop_front();
    // An event keeps only its earliest notification, so each arrival books the next.
    if (!in_flight_.empty()) due_.notify(kernel_time(in_flight_.front().arrival - time));
  }

  Lag lag_;
  std::deque<Flight> in_flight_;
  sc_core::sc_event due_;
};

}  // namespace frogsim::kit
