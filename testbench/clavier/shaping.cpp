#include "testbench/clavier/shaping.h"

#include <fmt/format.h>

#include "modules/clavier/clavier.h"
#include "testbench/clavier/curves.h"
#include "testbench/clavier/reference.h"
#include "testbench/kit/on_kernel.h"

namespace frogsim::clavier {
namespace {

using enum Column::Type;

/// The early and late scores are means over this many cycles.
constexpr int kEndCycles = 200;
constexpr std::size_t kThresholdsInView = 4;

class Shaping final : public kit::Bench {
 public:
  Shaping(const Conditions& conditions, std::uint64_t seed)
      : conditions_(conditions),
        target_(conditions.draw_target(seed)),
        clavier_("clavier", conditions.traits, target_, seed),
        reference_(conditions.traits, target_, seed),
        curves_(conditions, target_) {}

  sc_core::sc_module& top() override { return *clavier_; }

  kit::Layout layout() const override {
    const Traits& traits = conditions_.traits;
    const bool mows = traits.task == Task::kLawnmower;
    std::vector<std::string> levels{"emitters.registers.mean"};
    for (std::size_t i = 0; i < std::min(traits.emitters, kThresholdsInView); ++i)
      levels.push_back(fmt::format("emitters.registers.threshold_{}", i));
    return {{{"phases", {"sequencer.*"}},
             {"string", {"emitters.latches.bits"}},
             {"scorer", {mows ? "lawnmower.*" : "artist.*"}, /*as_digits=*/true},
             {"schedule",
              {"schedule.window.full", "schedule.counter.*", "reinforcement.out"},
              /*as_digits=*/true},
             {"thresholds", levels, /*as_digits=*/true}},
            // A mower's first steps, or else the first verdicts, which wait for the window to fill.
            mows ? 24 * traits.clock : (static_cast<int>(traits.window) + 15) * traits.cycle()};
  }

  std::vector<Column> columns() const override {
    return {{"cycle", kCount, 6},
            {"mean_score", kReal},
            {"best_score", kCount},
            {"reinforced_percent", kReal},
            {"mean_threshold", kReal}};
  }

  std::size_t step_limit() const override { return static_cast<std::size_t>(conditions_.cycles); }
  bool is_over() const override { return whole_.cycles == conditions_.cycles; }

  void step(const RowSink& emit, Findings& findings) override {
    kit::advance(conditions_.traits.cycle());
    record();
    // Once the two have parted, every later cycle would differ too.
    if (findings.ok()) check(findings);
    if (row_.cycles < conditions_.row_cycles && !is_over()) return;
    Row cells{whole_.cycles, row_.mean_score(), row_.best};
    Cell& share = cells.emplace_back();
    if (const auto percent = row_.reinforced_percent()) share = *percent;
    cells.emplace_back(mean_threshold());
    emit(cells);
    row_ = {};
  }

  kit::Figures figures() const override {
    const auto risen = std::ranges::count_if(
        thresholds(), [this](double level) { return level > conditions_.traits.start; });
    kit::Figures figures{{"mean_threshold", mean_threshold()},
                         {"thresholds_risen", static_cast<double>(risen)}};
    if (whole_.cycles == 0) return figures;
    figures["early_score"] = early_.mean_score();
    figures["late_score"] =
        std::accumulate(latest_.begin(), latest_.end(), 0.0) / static_cast<double>(latest_.size());
    figures["best_score"] = whole_.best;
    if (const auto percent = whole_.reinforced_percent()) figures["reinforced_percent"] = *percent;
    if (first_hit_) figures["first_hit"] = *first_hit_;
    if (!target_.empty()) figures["thresholds_correct"] = correct_thresholds();
    return figures;
  }

  std::vector<Table> summary() const override {
    Table table{"figures", "The whole run", {{"figure", kText}, {"value", kReal}}, {}};
    for (const auto& [name, value] : figures()) table.rows.push_back({name, value});
    return {table};
  }

  std::string plot() const override { return curves_.svg(); }

 private:
  int score() const { return clavier_->schedule.score.read(); }
  Verdict verdict() const { return clavier_->schedule.counter.verdict.read(); }
  const Levels& thresholds() const { return clavier_->emitters.registers.threshold.read(); }
  double mean_threshold() const { return clavier_->emitters.registers.mean.read(); }

  /// Those that make their bit of the target the likelier one.
  int correct_thresholds() const {
    return ones_in(bits_where(target_.size(), [this](std::size_t i) {
      return target_[i] ? thresholds()[i] < 0.5 : thresholds()[i] > 0.5;
    }));
  }

  void record() {
    whole_.add(score(), verdict());
    row_.add(score(), verdict());
    if (early_.cycles < kEndCycles) early_.add(score(), verdict());
    latest_.push_back(score());
    if (std::ssize(latest_) > kEndCycles) latest_.pop_front();
    if (!first_hit_ && clavier_->emitters.latches.bits.read() == target_)
      first_hit_ = whole_.cycles;
    curves_.add(whole_.cycles, score(), thresholds(), mean_threshold());
  }

  void check(Findings& findings) {
    const State& expected = reference_.cycle();
    const auto fail = [&](const char* element, const std::string& what) {
      findings.fail({"mismatch", kit::now(), element, what,
                     "make clavier.clock at least twice clavier.gate_delay, and at least "
                     "clavier.gate_delay plus clavier.line_delay",
                     fmt::format("cycle {}", whole_.cycles)});
    };
    if (score() != expected.score || verdict() != expected.verdict) {
      fail("clavier.schedule",
           fmt::format("the score is {} with verdict {}, and should be {} with verdict {}", score(),
                       trace_text(verdict()), expected.score, trace_text(expected.verdict)));
    } else if (const auto [got, wanted] = std::ranges::mismatch(thresholds(), expected.thresholds);
               got != thresholds().end()) {
      fail("clavier.emitters", fmt::format("threshold {} is {:.6g}, and should be {:.6g}",
                                           got - thresholds().begin(), *got, *wanted));
    }
  }

  Conditions conditions_;
  Bits target_;
  kit::OnKernel<Clavier> clavier_;
  Reference reference_;
  Curves curves_;
  Tally whole_, early_, row_;
  std::deque<int> latest_;
  std::optional<int> first_hit_;  ///< The first cycle whose string was the target.
};

}  // namespace

std::unique_ptr<kit::Bench> shaping(const Conditions& conditions, std::uint64_t seed) {
  return std::make_unique<Shaping>(conditions, seed);
}

}  // namespace frogsim::clavier
