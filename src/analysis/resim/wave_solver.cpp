#include "src/analysis/resim/wave_solver.h"

#include <algorithm>
#include <bit>

#include "src/analysis/loop_order.h"
#include "src/analysis/resim/wave_kernel.h"

namespace frogsim {
namespace {

constexpr std::size_t kWordBits = 64;
/// How much more than one pass's work and room a solution may take before it is given up.
constexpr std::size_t kPatience = 5;
constexpr std::size_t kSpareRoom = 10'000;

}  // namespace

struct WaveSolver::Plan {
  struct Element {
    Rule rule;
    ElementState state;
    Value at_rest;
    std::uint32_t rank = 0;
  };

  Adjacency inputs, readers;
  std::vector<NetId> order;
  Delays delays;
  Time end;
  PerNet<Element> elements{};
  PerNet<Place> recorded{};
  std::size_t recorded_size = 0;
  std::size_t work = 0;  ///< The input points of one pass.
};

WaveSolver::WaveSolver(const Netlist& netlist, Delays delays,
                       const PerNet<std::vector<WavePoint>>& recorded, Time end)
    : marked_(netlist.size() / kWordBits + 1) {
  Plan plan{netlist.wiring().inputs, netlist.wiring().readers, loop_order(netlist),
            std::move(delays), end};
  for (const NetId id : netlist.ids()) {
    const Net& net = netlist[id];
    plan.elements.push_back({net.rule, net.state_at_rest, net.at_rest});
    store_.emplace_back(Time{}, net.at_rest);
    plan.recorded.push_back({static_cast<std::uint32_t>(store_.size()),
                             static_cast<std::uint32_t>(recorded[id].size())});
    store_.insert(store_.end(), recorded[id].begin(), recorded[id].end());
    store_.emplace_back(WavePoint::kEndOfTime, kZero);
    for (const NetId input : net.inputs) plan.work += recorded[input].size() + 1;
  }
  for (std::uint32_t rank = 0; rank < plan.order.size(); ++rank)
    plan.elements[plan.order[rank]].rank = rank;
  plan.recorded_size = store_.size();

  places_ = plan.recorded;
  plan_ = std::make_shared<const Plan>(std::move(plan));
}

void WaveSolver::restore(Time until) {
  until_ = std::min(until, plan_->end);
  for (const NetId net : touched_) places_[net] = plan_->recorded[net];
  touched_.clear();
  std::ranges::fill(marked_, 0);
  first_marked_word_ = marked_.size();
  used_ = plan_->recorded_size;
  stuck_.reset();
  stuck_reader_.reset();
}

inline void WaveSolver::mark(NetId net) {
  const std::size_t rank = plan_->elements[net].rank;
  marked_[rank / kWordBits] |= std::uint64_t{1} << (rank % kWordBits);
  first_marked_word_ = std::min(first_marked_word_, rank / kWordBits);
}

// Room is reserved at once and filled as needed, so that points never move and spare room costs
// nothing.
inline bool WaveSolver::make_room(std::size_t points) {
  const std::size_t most = kPatience * plan_->recorded_size + 2 * places_.size() + kSpareRoom;
  if (used_ + points <= store_.size()) return true;
  if (used_ + points > most) return false;
  store_.reserve(most);
  store_.resize(used_ + points);
  return true;
}

inline WavePoint* WaveSolver::begin_wave(NetId net) {
  store_[used_] = {Time{}, plan_->elements[net].at_rest};
  return &store_[used_ + 1];
}

inline WaveSolver::Place WaveSolver::keep(Wave fresh) {
  const Place place{static_cast<std::uint32_t>(used_ + 1),
                    static_cast<std::uint32_t>(fresh.size())};
  store_[place.first + place.size] = {WavePoint::kEndOfTime, kZero};
  used_ += fresh.size() + 2;
  return place;
}

inline void WaveSolver::end_wave(NetId net, WavePoint* end) {
  const WavePoint* first = &store_[used_ + 1];
  while (end != first && end[-1].time() > until_) --end;
  const Wave fresh{first, end};
  // The earlier waveform ends with a point at the end of time, so one more can always be read.
  const Wave earlier = wave(net);
  if (fresh.size() <= earlier.size() && earlier.data()[fresh.size()].time() > until_ &&
      std::ranges::equal(fresh, earlier.first(fresh.size())))
    return;
  if (places_[net].first < plan_->recorded_size) touched_.push_back(net);
  places_[net] = keep(fresh);
  for (const NetId reader : plan_->readers[net]) mark(reader);
}

bool WaveSolver::solve(const Delays& delays) {
  restore(kNever);
  for (std::size_t i = 0; i < delays.size(); ++i) {
    const NetId net = net_at(i);
    if (delays[net] == plan_->delays[net] || plan_->inputs[net].empty()) continue;
    // A MEM in a loop would take its recorded moment of latching for granted, and creep from there.
    if (plan_->elements[net].rule.kind == Kind::kMemory && make_room(2))
      end_wave(net, begin_wave(net));
    // An element whose inputs never move gives nothing, whatever its delay.
    if (std::ranges::any_of(plan_->inputs[net],
                            [&](NetId input) { return plan_->recorded[input].size > 0; }))
      mark(net);
  }
  return settle(delays);
}

bool WaveSolver::solve(const StuckAt& fault, Time until) {
  restore(until);
  make_room(3);
  WavePoint* const first = begin_wave(fault.net);
  WavePoint* end = first;
  if (fault.value != plan_->elements[fault.net].at_rest) *end++ = {Time{}, fault.value};
  if (fault.site == StuckAt::Site::kStem) {
    stuck_ = fault.net;
    end_wave(fault.net, end);
  } else {
    stuck_reader_ = fault.reader;
    stuck_pin_ = fault.pin;
    on_stuck_pin_ = keep({first, end});
    touched_.push_back(fault.net);
    mark(fault.reader);
  }
  return settle(plan_->delays);
}

Wave WaveSolver::wave_on(NetId element, std::size_t pin) const {
  return wave_at(element == stuck_reader_ && pin == stuck_pin_
                     ? on_stuck_pin_
                     : places_[plan_->inputs[element][pin]]);
}

// Most of a memory is empty, and its gates stay shut however busy their other inputs are.
bool WaveSolver::is_shut(NetId net) const {
  const Plan::Element& element = plan_->elements[net];
  if (element.rule.kind != Kind::kSelective && element.rule.kind != Kind::kMinimum) return false;
  // Neither falls as an input rises, so if it gives 0 with every moving input at 1, it always does.
  const std::span<const NetId> inputs = plan_->inputs[net];
  const auto highest = [&](std::size_t pin) {
    return places_[inputs[pin]].size > 0 ? kOne : plan_->elements[inputs[pin]].at_rest;
  };
  ElementState none;
  return apply(element.rule, none, inputs.size(), highest).is_zero();
}

bool WaveSolver::settle(const Delays& delays) {
  std::vector<const WavePoint*> cursors;
  std::size_t work = 0;
  while (first_marked_word_ < marked_.size()) {
    std::uint64_t& word = marked_[first_marked_word_];
    if (word == 0) {
      ++first_marked_word_;
      continue;
    }
    const NetId net = plan_->order[first_marked_word_ * kWordBits +
                                   static_cast<std::size_t>(std::countr_zero(word))];
    word &= word - 1;
    if (net == stuck_) continue;

    const bool has_stuck_pin = net == stuck_reader_;
    const bool shut = !has_stuck_pin && is_shut(net);
    std::size_t points = has_stuck_pin ? 3 : 2;
    for (const NetId input : plan_->inputs[net]) points += shut ? 0 : places_[input].size;
    work += points;
    const DelaySpec delay = delays[net];
    const bool delay_fits =
        delay.time > Time::zero() && delay.time < WavePoint::kEndOfTime - plan_->end;
    if (!delay_fits || !make_room(points) ||
        work > kPatience * plan_->work + 2 * places_.size() + kSpareRoom)
      return false;
    if (shut) {
      end_wave(net, begin_wave(net));
      continue;
    }
    cursors.clear();
    for (const NetId input : plan_->inputs[net]) cursors.push_back(&store_[places_[input].first]);
    if (has_stuck_pin) cursors[stuck_pin_] = &store_[on_stuck_pin_.first];
    const Plan::Element& element = plan_->elements[net];
    end_wave(net, wave_kernel::kernel_for(element.rule.kind)(element.rule, element.state, delay,
                                                             until_, cursors, begin_wave(net)));
  }
  return true;
}

const Delays& WaveSolver::recorded_delays() const { return plan_->delays; }

std::uint64_t WaveSolver::change_count() const {
  std::uint64_t count = 0;
  for (const Place& place : places_) count += place.size;
  return count;
}

}  // namespace frogsim
