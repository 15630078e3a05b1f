#include "src/analysis/races/part_simulator.h"

#include <algorithm>

namespace frogsim {
namespace {

using Role = Schedule::Role;
using Aspect = Watch::Aspect;

constexpr std::size_t kMostWorlds = 4000;
constexpr std::size_t kMostResultsKept = 20'000;

void append(std::u32string& key, std::integral auto number) {
  key += static_cast<char32_t>(number);
}
void append(std::u32string& key, Value value) { append(key, value.steps()); }

void append(std::u32string& key, Time time) {
  constexpr unsigned kHalf = 32;
  append(key, time.count());
  append(key, static_cast<std::uint64_t>(time.count()) >> kHalf);
}

void append(std::u32string& key, const ElementState& state) {
  append(key, state.stored);
  append(key, 2 * state.count + (state.was_high ? 1 : 0));
}

}  // namespace

/// Takes all the worlds of one stretch through the schedule. They split where an element has
/// several responses, and join again once nothing reads the difference.
class PartSimulator::Sweep {
 public:
  Sweep(PartSimulator& simulator, const Rest& rest, const Stretch& stretch, bool is_last_try)
      : simulator_(simulator), rest_(rest), stretch_(stretch), is_last_try_(is_last_try) {
    // What comes after a sample cannot spoil it, unless it is checked that nothing is on its way.
    for (const SamplePoint& sample : stretch.samples) {
      if (sample.has_read[0] && !stretch.checks_rest)
        last_changes_.emplace_back(sample.time, LastChanges{});
    }
  }

  Result run() && {
    for (; step_ < steps_.size(); ++step_) {
      held_.push_back(held_value());
      if (step().role == Role::kInput) {
        drive();
      } else if (std::ranges::any_of(worlds_,
                                     [this](const World& world) { return stirs(world); })) {
        respond();
      }
      if (result_.tangled || (result_.restless && !is_last_try_)) return std::move(result_);
      forget();
    }
    for (auto& [from, changes] : last_changes_) {
      if (!changes.empty())
        result_.last_changes.emplace_back(
            from, &*simulator_.last_changes_.insert(std::move(changes)).first);
    }
    return std::move(result_);
  }

 private:
  const Schedule::Step& step() const { return steps_[step_]; }
  const Element& element() const { return simulator_.elements_[step().net]; }
  const Rule& rule() const { return simulator_.part_[step().net].rule; }
  WaveId wave_in(const World& world, std::size_t step) const {
    return world.slots[simulator_.slot_of_[step]];
  }
  WaveId& output_in(World& world) const { return world.slots[simulator_.slot_of_[step_]]; }

  ElementState state() const {
    return remembers(rule().kind) ? rest_.memories[element().place] : ElementState{};
  }

  Value held_value() const {
    if (step().role == Role::kInput) return rest_.inputs[element().place];
    ElementState copy = state();
    if (step().role == Role::kUnmoved) return copy.stored;
    return apply(rule(), copy, step().inputs.size(),
                 [this](std::size_t pin) { return held_[step().inputs[pin]]; });
  }

  bool stirs(const World& world) const {
    const auto moves = [&](std::size_t input) { return wave_in(world, input) != 0; };
    return std::ranges::any_of(step().inputs, moves) || (step().repeats && moves(*step().repeats));
  }

  void drive() {
    SymbolicWave wave{held_.back()};
    for (const Change& edge : stretch_.edges) {
      if (edge.net == step().net) wave.edges.push_back({timeline_.at(edge.time), edge.value});
    }
    const WaveId id = simulator_.id_of(wave);
    for (World& world : worlds_) output_in(world) = id;
  }

  const std::optional<std::vector<Branch>>& branches_in(const World& world) {
    Key& key = simulator_.key_;
    key.clear();
    append(key, 2 * index(step().net) + (step().role == Role::kFold ? 1 : 0));
    append(key, state());
    for (const std::size_t input : step().inputs) {
      append(key, held_[input]);
      key += wave_in(world, input);
    }
    const auto [entry, is_new] = simulator_.branches_.try_emplace(key);
    if (!is_new) return entry->second;

    std::deque<SymbolicWave> still;
    std::vector<const SymbolicWave*> inputs;
    for (const std::size_t input : step().inputs) {
      const WaveId id = wave_in(world, input);
      inputs.push_back(id != 0 ? simulator_.waves_[id]
                               : &still.emplace_back(SymbolicWave{held_[input]}));
    }
    const auto delay = step().role == Role::kFold ? std::nullopt : std::optional{element().delay};
    if (auto all = responses(timeline_, rule(), state(), delay, inputs)) {
      entry->second.emplace();
      for (Response& response : *all) {
        const WaveId output = simulator_.id_of(response.output);
        entry->second->push_back({std::move(response), output});
      }
    }
    return entry->second;
  }

  void respond() {
    std::vector<std::pair<World, const Response*>> next;
    for (const World& world : worlds_) {
      const auto& branches = branches_in(world);
      if (!branches || next.size() > kMostWorlds) {
        result_.tangled = step().net;
        return;
      }
      for (const auto& [response, output] : *branches) {
        if (step().repeats && output != wave_in(world, *step().repeats))
          result_.tangled = step().net;
        World& split = next.emplace_back(world, &response).first;
        split.when = timeline_.both(world.when, response.when);
        output_in(split) = output;
      }
    }
    const auto typical = std::ranges::find_if(
        next, [this](const auto& each) { return timeline_.is_typical(each.first.when); });
    if (typical == next.end()) throw std::logic_error("a race has no outcome on the typical die");
    const Response& expected = *typical->second;

    worlds_.clear();
    Condition hazard = Condition::kFalse;
    for (auto& [world, response] : next) {
      const Condition strays =
          step().role == Role::kFinal ? observe(*response, expected) : Condition::kFalse;
      hazard = timeline_.either(hazard, timeline_.both(world.when, strays));
      if (strays != Condition::kTrue) worlds_.push_back(std::move(world));
    }
    if (hazard != Condition::kFalse) result_.hazards.push_back({step().net, hazard});
    if (step().role == Role::kFinal && remembers(rule().kind))
      result_.memories[element().place] = expected.end;
  }

  /// When this response differs from the expected one in a way that counts.
  Condition observe(const Response& response, const Response& expected) {
    if (!response.output.edges.empty()) note_last_changes(response.output.edges);
    if (response.end != expected.end) return Condition::kTrue;
    Condition strays = Condition::kFalse;
    const auto compare = [&](SymbolicWave Response::*wave, Aspect aspect) {
      const auto which = static_cast<std::size_t>(aspect);
      for (const SamplePoint& sample : stretch_.samples) {
        if (element().is_watched.at(which) && sample.has_read.at(which))
          strays = timeline_.either(strays,
                                    differs(response.*wave, expected.*wave, sample.time, aspect));
      }
    };
    compare(&Response::output, Aspect::kValue);
    compare(&Response::stored, Aspect::kState);
    compare(&Response::count, Aspect::kState);
    return strays;
  }

  Condition differs(const SymbolicWave& wave, const SymbolicWave& expected, Time time,
                    Aspect aspect) {
    // State is looked at before the element has reacted to that instant's changes.
    const Moment sample = timeline_.at(time);
    const auto has_come = [&](Moment due, bool yes) {
      if (aspect == Aspect::kValue)
        return yes ? timeline_.by(due, sample) : timeline_.before(sample, due);
      return yes ? timeline_.before(due, sample) : timeline_.by(sample, due);
    };
    Value wanted = expected.start;
    for (const auto& [due, value] : expected.edges) {
      if (timeline_.is_typical(has_come(due, true))) wanted = value;
    }
    Condition is_wrong = Condition::kFalse;
    for (std::size_t come = 0; come <= wave.edges.size(); ++come) {
      if ((come == 0 ? wave.start : wave.edges[come - 1].value) == wanted) continue;
      Condition shows = come == 0 ? Condition::kTrue : has_come(wave.edges[come - 1].due, true);
      if (come < wave.edges.size())
        shows = timeline_.both(shows, has_come(wave.edges[come].due, false));
      is_wrong = timeline_.either(is_wrong, shows);
    }
    return is_wrong;
  }

  void note_last_changes(std::span<const SymbolicEdge> edges) {
    if (timeline_.before(edges.back().due, end_) != Condition::kTrue) result_.restless = step().net;
    Time until = kNever;
    for (auto span = last_changes_.rbegin(); span != last_changes_.rend(); ++span) {
      auto& [from, changes] = *span;
      while (!edges.empty() && until != kNever &&
             timeline_.by(edges.back().due, timeline_.at(until)) == Condition::kFalse)
        edges = edges.first(edges.size() - 1);
      if (edges.empty()) return;
      const Time last = std::min(timeline_.no_later_than(edges.back().due), until) - from;
      if (changes.empty() || changes.back().first != step().net)
        changes.emplace_back(step().net, last);
      changes.back().second = std::max(changes.back().second, last);
      until = from;
    }
  }

  void forget() {
    bool may_join = false;
    for (const std::size_t slot : simulator_.freed_by_[step_]) {
      const WaveId first = worlds_[0].slots[slot];
      for (World& world : worlds_) may_join |= std::exchange(world.slots[slot], 0) != first;
    }
    if (may_join) {
      std::ranges::stable_sort(worlds_, {}, &World::slots);
      std::vector<World> joined;
      for (World& world : worlds_) {
        if (joined.empty() || joined.back().slots != world.slots) {
          joined.push_back(std::move(world));
        } else {
          joined.back().when = timeline_.either(joined.back().when, world.when);
        }
      }
      worlds_ = std::move(joined);
    }
    // Any die that this takes in wrongly is among the hazards already.
    if (worlds_.size() == 1) worlds_[0].when = Condition::kTrue;
  }

  PartSimulator& simulator_;
  const Rest& rest_;
  const Stretch& stretch_;
  bool is_last_try_;
  Timeline& timeline_ = simulator_.timeline_;
  const std::vector<Schedule::Step>& steps_ = simulator_.schedule_.steps;
  Moment end_ = timeline_.at(stretch_.end);

  std::size_t step_ = 0;
  std::vector<Value> held_;  ///< By step: its value before the stretch.
  std::vector<World> worlds_{{Condition::kTrue, std::u32string(simulator_.slot_count_, 0)}};
  std::vector<std::pair<Time, LastChanges>> last_changes_{{}};
  Result result_{.memories = rest_.memories};
};

PartSimulator::PartSimulator(Netlist part, Schedule schedule, const Tolerance& tolerance,
                             std::span<const Watch> watches)
    : part_(std::move(part)),
      schedule_(std::move(schedule)),
      elements_(part_.size()),
      timeline_(list_unknowns(tolerance), tolerance.die) {
  std::size_t inputs = 0;
  std::size_t memories = 0;
  for (const NetId net : part_.ids()) {
    if (part_[net].is_input()) elements_[net].place = inputs++;
    if (remembers(part_[net].rule.kind)) elements_[net].place = memories++;
  }
  for (const Watch& watch : watches)
    elements_[watch.net].is_watched.at(static_cast<std::size_t>(watch.aspect)) = true;
  assign_slots();
}

std::vector<Range<Time>> PartSimulator::list_unknowns(const Tolerance& tolerance) {
  std::vector<Range<Time>> ranges;
  const auto add = [&](NetId net, bool rises) {
    unknowns_.emplace_back(net, rises);
    ranges.push_back(tolerance.of(net, rises));
    return DelayId{static_cast<std::uint32_t>(ranges.size() - 1)};
  };
  for (const NetId net : part_.ids()) {
    if (part_[net].inputs.empty()) continue;
    const DelaySpec& typical = tolerance.typical[net];
    const DelayId rise = add(net, /*rises=*/true);
    elements_[net].delay = {rise, typical.fall ? add(net, /*rises=*/false) : rise, typical.model};
  }
  return ranges;
}

void PartSimulator::assign_slots() {
  const std::vector<Schedule::Step>& steps = schedule_.steps;
  std::vector<std::size_t> last_reader(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    last_reader[i] = i;
    for (const std::size_t input : steps[i].inputs) last_reader[input] = i;
    if (steps[i].repeats) last_reader[*steps[i].repeats] = i;
  }
  freed_by_.resize(steps.size());
  std::vector<std::size_t> free;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (free.empty()) free.push_back(slot_count_++);
    slot_of_.push_back(free.back());
    free.pop_back();
    freed_by_[last_reader[i]].push_back(slot_of_[i]);
    free.insert(free.end(), freed_by_[i].begin(), freed_by_[i].end());
  }
}

PartSimulator::WaveId PartSimulator::id_of(const SymbolicWave& wave) {
  if (wave.edges.empty()) return 0;
  const auto [entry, is_new] = wave_ids_.try_emplace(wave, static_cast<WaveId>(waves_.size()));
  if (is_new) waves_.push_back(&entry->first);
  return entry->second;
}

PartSimulator::Rest PartSimulator::at_power_up() const {
  Rest rest;
  for (const Net& net : part_.nets()) {
    if (net.is_input()) rest.inputs.push_back(net.at_rest);
    if (remembers(net.rule.kind)) rest.memories.push_back(net.state_at_rest);
  }
  return rest;
}

const PartSimulator::Result& PartSimulator::run(const Rest& rest, const Stretch& stretch,
                                                bool is_last_try) {
  key_.clear();
  append(key_, 2 * stretch.edges.size() + (is_last_try ? 1 : 0));
  append(key_, stretch.end);
  for (const Value input : rest.inputs) append(key_, input);
  for (const ElementState& memory : rest.memories) append(key_, memory);
  for (const Change& edge : stretch.edges) {
    append(key_, edge.time);
    append(key_, index(edge.net));
    append(key_, edge.value);
  }
  for (const SamplePoint& sample : stretch.samples) {
    append(key_, sample.time);
    for (const bool has_read : sample.has_read) append(key_, has_read);
  }
  if (results_.size() > kMostResultsKept) {
    results_.clear();
    branches_.clear();
  }
  const auto [entry, is_new] = results_.try_emplace(key_);
  if (is_new) entry->second = Sweep{*this, rest, stretch, is_last_try}.run();
  return entry->second;
}

void PartSimulator::carry_on(Rest& rest, const Stretch& stretch, const Result& result) const {
  for (const Change& edge : stretch.edges) rest.inputs[elements_[edge.net].place] = edge.value;
  rest.memories = result.memories;
}

}  // namespace frogsim
