#include "src/analysis/races/response.h"

#include <algorithm>

namespace frogsim {
namespace {

constexpr int kMostWays = 3000;

/// Takes a computation down every way that its questions about order can be answered:
///
///     do { ... } while (ways.next());
class Ways {
 public:
  explicit Ways(Timeline& timeline) : timeline_(timeline) {}

  bool is_by(Moment one, Moment other) {
    const Condition yes = timeline_.by(one, other);
    if (yes == Condition::kTrue || yes == Condition::kFalse) return yes == Condition::kTrue;
    if (asked_ == answers_.size()) answers_.push_back(true);
    const bool answer = answers_[asked_++];
    taken_ = timeline_.both(taken_, answer ? yes : timeline_.before(other, one));
    return answer;
  }

  /// What has been assumed on this way.
  Condition taken() const { return taken_; }

  bool next() {
    while (!answers_.empty() && !answers_.back()) answers_.pop_back();
    if (answers_.empty() || ++count_ > kMostWays) return false;
    answers_.back() = false;
    asked_ = 0;
    taken_ = Condition::kTrue;
    return true;
  }

  bool were_too_many() const { return count_ > kMostWays; }

 private:
  Timeline& timeline_;
  std::vector<bool> answers_;
  std::size_t asked_ = 0;
  Condition taken_ = Condition::kTrue;
  int count_ = 0;
};

using Inputs = std::span<const SymbolicWave* const>;

/// How many changes have come on each input.
using Progress = std::vector<std::size_t>;

bool has_reached(const Progress& progress, const Progress& goal) {
  return std::ranges::equal(progress, goal, std::greater_equal{});
}

/// A change of an element's result or state.
struct Turn {
  Value result;
  ElementState state;
  /// On each order of the inputs that gives it: where they stood just before, and just after.
  std::vector<Progress> before, after;

  bool can_join(const Turn& other) const {
    const auto is_early = [](const Turn& x, const Turn& y) {
      return std::ranges::any_of(x.before, [&](const Progress& progress) {
        return std::ranges::any_of(
            y.after, [&](const Progress& goal) { return has_reached(progress, goal); });
      });
    };
    return result == other.result && state.stored == other.state.stored &&
           state.count == other.state.count && !is_early(*this, other) && !is_early(other, *this);
  }

  /// The first moment at which the inputs have got as far as on any of those orders. As none has
  /// got so far before its own turn, that is exact on each, and needs no if-then-else.
  Moment moment(Timeline& timeline, Inputs inputs) const {
    std::optional<Moment> first;
    for (const Progress& goal : after) {
      const auto is_sooner = [&](const Progress& other) {
        return other != goal && has_reached(goal, other);
      };
      if (std::ranges::any_of(after, is_sooner)) continue;
      std::optional<Moment> all;
      for (std::size_t pin = 0; pin < goal.size(); ++pin) {
        if (goal[pin] == 0) continue;
        const Moment due = inputs[pin]->edges[goal[pin] - 1].due;
        all = timeline.latest(all.value_or(due), due);
      }
      first = timeline.earliest(first.value_or(*all), *all);
    }
    return *first;
  }
};

/// The orders of the input changes that give the same results in the same sequence.
struct Course {
  Condition when{};
  std::vector<Turn> turns{};
  ElementState end{};

  void join(const Course& other, Timeline& timeline) {
    when = timeline.either(when, other.when);
    const auto add = [](std::vector<Progress>& known, const Progress& progress) {
      if (std::ranges::count(known, progress) == 0) known.push_back(progress);
    };
    for (std::size_t i = 0; i < turns.size(); ++i) {
      add(turns[i].before, other.turns[i].before.front());
      add(turns[i].after, other.turns[i].after.front());
    }
  }
};

/// The inputs that change next, and all at one instant.
std::vector<std::size_t> next_pins(Ways& ways, Inputs inputs, const Progress& progress) {
  const auto due = [&](std::size_t pin) { return inputs[pin]->edges[progress[pin]].due; };
  std::vector<std::size_t> pins;
  for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
    if (progress[pin] == inputs[pin]->edges.size()) continue;
    if (!pins.empty() && !ways.is_by(due(pin), due(pins[0]))) continue;
    if (!pins.empty() && !ways.is_by(due(pins[0]), due(pin))) pins.clear();
    pins.push_back(pin);
  }
  return pins;
}

Value result_at(const Rule& rule, ElementState& state, Inputs inputs, const Progress& progress) {
  return apply(rule, state, inputs.size(), [&](std::size_t pin) {
    return progress[pin] == 0 ? inputs[pin]->start : inputs[pin]->edges[progress[pin] - 1].value;
  });
}

Course one_course(Ways& ways, const Rule& rule, ElementState state, Value result, Inputs inputs) {
  Course course;
  Progress progress(inputs.size());
  for (std::vector<std::size_t> pins; !(pins = next_pins(ways, inputs, progress)).empty();) {
    const Progress before = progress;
    const ElementState was = state;
    for (const std::size_t pin : pins) ++progress[pin];
    const Value last = std::exchange(result, result_at(rule, state, inputs, progress));
    if (result != last || state.stored != was.stored || state.count != was.count)
      course.turns.push_back({result, state, {before}, {progress}});
  }
  course.when = ways.taken();
  course.end = state;
  return course;
}

SymbolicWave delayed(Timeline& timeline, Ways& ways, const SymbolicWave& results,
                     SymbolicDelay delay) {
  SymbolicWave output{results.start};
  std::vector<SymbolicEdge> pending;
  Value last = results.start;
  for (const auto& [now, result] : results.edges) {
    if (delay.model == DelayModel::kInertial && !pending.empty() && ways.is_by(pending[0].due, now))
      output.edges.push_back(std::exchange(pending, {}).front());
    const Moment due =
        timeline.after(now, result > std::exchange(last, result) ? delay.rise : delay.fall);
    enqueue(pending, SymbolicEdge{due, result}, output.end(), delay.model,
            [&](Moment earlier) { return delay.rise != delay.fall && ways.is_by(due, earlier); });
  }
  output.edges.insert(output.edges.end(), pending.begin(), pending.end());
  return output;
}

void extend(SymbolicWave& wave, Moment due, Value value) {
  if (value != wave.end()) wave.edges.push_back({due, value});
}

}  // namespace

std::optional<std::vector<Response>> responses(Timeline& timeline, const Rule& rule,
                                               const ElementState& state,
                                               std::optional<SymbolicDelay> delay, Inputs inputs) {
  ElementState settled = state;
  const Value held = result_at(rule, settled, inputs, Progress(inputs.size()));

  std::vector<Course> courses;
  Ways orders{timeline};
  do {
    Course course = one_course(orders, rule, state, held, inputs);
    const auto like = std::ranges::find_if(courses, [&](const Course& known) {
      return std::ranges::equal(known.turns, course.turns, &Turn::can_join);
    });
    if (like == courses.end()) {
      courses.push_back(std::move(course));
    } else {
      like->join(course, timeline);
    }
  } while (orders.next());
  if (orders.were_too_many()) return std::nullopt;

  std::vector<Response> all;
  for (const Course& course : courses) {
    Response undelayed{
        course.when, {held}, {state.stored}, {Value::from_steps(state.count)}, course.end};
    for (const Turn& turn : course.turns) {
      const Moment moment = turn.moment(timeline, inputs);
      extend(undelayed.output, moment, turn.result);
      extend(undelayed.stored, moment, turn.state.stored);
      extend(undelayed.count, moment, Value::from_steps(turn.state.count));
    }
    Ways fates{timeline};
    do {
      Response& response = all.emplace_back(undelayed);
      if (delay) response.output = delayed(timeline, fates, undelayed.output, *delay);
      response.when =
          timeline.both(courses.size() == 1 ? Condition::kTrue : course.when, fates.taken());
    } while (fates.next());
    if (fates.were_too_many()) return std::nullopt;
  }
  return all;
}

}  // namespace frogsim
