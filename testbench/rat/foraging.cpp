#include "testbench/rat/foraging.h"

#include <fmt/format.h>

#include "testbench/rat/life.h"
#include "testbench/rat/trail.h"

namespace frogsim::rat {
namespace {

using enum Column::Type;

std::string describe(const State& state) {
  return fmt::format("at {} facing {} with energy {}", trace_text(state.position),
                     trace_text(state.heading), state.energy);
}

Row row_of(const char* name, const MotorTraits& motor) {
  return {name, motor.period, motor.threshold, motor.up, motor.response, motor.delay};
}

class Foraging final : public kit::Bench {
 public:
  Foraging(const Conditions& conditions, std::uint64_t seed, std::vector<Generation> history)
      : conditions_(conditions),
        history_(std::move(history)),
        life_(conditions, seed),
        reference_(conditions.traits, life_.cheese()),
        trail_(conditions.traits, life_.cheese()) {}

  sc_core::sc_module& top() override { return life_.rat(); }

  kit::Layout layout() const override {
    return {{{"senses", {"eye.see", "input.spike"}},
             {"walk neuron", {"walk_axon.out", "walk.*.beat", "walk.*.charge", "walk.*.fire"}},
             {"turn neuron", {"turn_axon.out", "turn.*.beat", "turn.*.charge", "turn.*.fire"}},
             {"body", {"body.position", "body.heading", "body.eaten"}, /*as_digits=*/true},
             {"food", {"world.here", "body.energy"}}},
            150 * conditions_.traits.tick};
  }

  std::vector<Column> columns() const override {
    return {{"tick", kCount, 6},   {"event", kText, 5},   {"x", kCount, 4},     {"y", kCount, 4},
            {"heading", kText, 2}, {"energy", kCount, 6}, {"cheese", kCount, 4}};
  }

  std::size_t step_limit() const override { return static_cast<std::size_t>(conditions_.ticks); }
  bool is_over() const override { return life_.is_over(); }

  void step(const RowSink& emit, Findings& findings) override {
    const std::int64_t eaten_before = life_.state().eaten;
    life_.tick();
    const State state = life_.state();
    trail_.add(life_.age(), state);
    // Once the two have parted, every later tick would differ too.
    if (findings.ok()) check(state, findings);
    const auto report = [&](const char* event) {
      emit({life_.age(), event, state.position.x, state.position.y, trace_text(state.heading),
            state.energy, state.eaten});
    };
    if (state.eaten > eaten_before) report("eats");
    if (is_over()) report(life_.is_alive() ? "lives" : "dies");
  }

  kit::Figures figures() const override {
    return {{"cheese", static_cast<double>(life_.state().eaten)}, {"lifetime", life_.age()}};
  }

  std::vector<Table> summary() const override {
    if (history_.empty()) return {};
    Table search{"generations",
                 "Cheese in each generation of the search",
                 {{"generation", kCount}, {"mean", kReal}, {"best", kCount}},
                 {}};
    for (const Generation& one : history_)
      search.rows.push_back({count_cell(search.rows.size() + 1), one.mean_cheese, one.most_cheese});
    const Table neurons{
        "neurons",
        "The last generation's best rat, whose life is above",
        {{"neuron", kText},
         {"period", kCount},
         {"threshold", kCount},
         {"up", kCount},
         {"response", kCount},
         {"delay", kCount}},
        {row_of("walk", conditions_.traits.walk), row_of("turn", conditions_.traits.turn)}};
    return {search, neurons};
  }

  std::string plot() const override { return trail_.svg(history_); }

 private:
  void check(const State& state, Findings& findings) {
    const State& expected = reference_.tick();
    if (state == expected) return;
    findings.fail(
        {"mismatch", kit::now(), "rat.body",
         fmt::format("the rat is {}, and should be {}", describe(state), describe(expected)),
         "make rat.tick at least 8 times rat.gate_delay", fmt::format("tick {}", life_.age())});
  }

  Conditions conditions_;
  std::vector<Generation> history_;
  Life life_;
  Reference reference_;
  Trail trail_;
};

}  // namespace

std::unique_ptr<kit::Bench> foraging(Conditions conditions, std::uint64_t seed,
                                     const Monitor& monitor) {
  std::vector<Generation> history = evolve(conditions, seed, monitor);
  if (!history.empty()) conditions.traits = expressed(history.back().best, conditions.traits);
  return std::make_unique<Foraging>(conditions, seed, std::move(history));
}

}  // namespace frogsim::rat
