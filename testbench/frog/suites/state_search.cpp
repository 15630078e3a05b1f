// The search walks the reference model's states, and writes scripts that make the circuit take
// every transition. The scoreboard compares their states after each cycle, so while all the scripts
// pass, the circuit can reach no state that the model cannot.

#include <deque>
#include <set>

#include "testbench/frog/reference/chain.h"
#include "testbench/frog/stimulus/script_text.h"
#include "testbench/frog/suites/checks.h"

namespace frogsim::frog {
namespace {

constexpr Value kStep = Value::from_steps(1);
constexpr Value kEdgeOfBand = Value::hundredths(55);
/// The least that idle inputs do not match; a value with one just within its band and one just out;
/// and a fourth pattern, to overfill a chain.
constexpr std::array kVisuals{Value::hundredths(5), kHalf, kEdgeOfBand - kStep, kEdgeOfBand, kOne};
/// A read; each side of 0.5; and each side of the band around that. No three are all different.
constexpr std::array kTastes{kZero, kHalf - kStep, kHalf, kEdgeOfBand - kStep, kEdgeOfBand};
constexpr std::size_t kMostStates = 6000;

struct State {
  reference::Chain model;
  ScriptText path;
};

std::vector<std::int32_t> key_of(const reference::Chain& model, bool counts_steps) {
  std::vector<std::int32_t> key;
  for (const reference::TStar& element : model.elements()) {
    const reference::Stored& stored = element.after;
    key.insert(key.end(), {stored.visuals[0].steps(), stored.taste.steps(),
                           stored.second_taste.steps(), counts_steps ? stored.steps : 0});
  }
  return key;
}

void add_cycle(ScriptText& script, const Pattern& visuals, Value taste, bool nbhood) {
  const char* cell = nbhood ? ",1" : ",0";
  if (taste.is_zero()) {
    script.read(visuals, cell);
  } else {
    script.write(visuals, taste, cell);
  }
}

class Search {
 public:
  Search(std::size_t visuals, std::size_t chain_length)
      : visuals_(visuals), counts_steps_(chain_length == 1) {
    waiting_.push_back(
        {reference::Chain{"", visuals, chain_length}, ScriptText{visuals, ",nbhood"}});
    known_.insert(key_of(waiting_.front().model, counts_steps_));
    for (; !waiting_.empty(); waiting_.pop_front()) expand(waiting_.front());
  }

  Check check() && {
    return {.name = counts_steps_ ? "element-states" : "chain-states",
            .claim = fmt::format("{} {} reachable states x {} inputs{}",
                                 was_cut_short_ ? "the first" : "all", known_.size(),
                                 kVisuals.size() * kTastes.size() * 2,
                                 counts_steps_ ? "" : ", not telling states apart by T's k"),
            .role = Check::Role::kSearch,
            .variant = fmt::format("N={}", visuals_),
            .scripts = std::move(scripts_)};
  }

 private:
  void expand(const State& state) {
    const std::vector<std::int32_t> key = key_of(state.model, counts_steps_);
    ScriptText staying = state.path;
    for (const Value visual : kVisuals) {
      for (const Value taste : kTastes) {
        for (const bool nbhood : {false, true}) {
          const Pattern shown(visuals_, visual);
          reference::Chain model = state.model;
          model.present(shown, taste, nbhood);
          model.rest();
          std::vector<std::int32_t> next_key = key_of(model, counts_steps_);
          // Inputs that leave the state as it is can all follow one another.
          ScriptText moving = state.path;
          add_cycle(next_key == key ? staying : moving, shown, taste, nbhood);
          if (next_key != key) arrive(std::move(next_key), {std::move(model), std::move(moving)});
        }
      }
    }
    scripts_.push_back(staying.file());
  }

  void arrive(std::vector<std::int32_t> key, State state) {
    const bool is_new = !known_.contains(key);
    was_cut_short_ = was_cut_short_ || (is_new && known_.size() == kMostStates);
    if (!is_new || was_cut_short_) return scripts_.push_back(state.path.file());
    known_.insert(std::move(key));
    waiting_.push_back(std::move(state));
  }

  std::size_t visuals_;
  /// T's k scales D and feeds nothing else, and would multiply a chain's states by 512.
  bool counts_steps_;
  bool was_cut_short_ = false;
  std::deque<State> waiting_;
  std::set<std::vector<std::int32_t>> known_;
  std::vector<TextFile> scripts_;
};

}  // namespace

Check state_search(std::size_t visuals, std::size_t chain_length) {
  return Search{visuals, chain_length}.check();
}

}  // namespace frogsim::frog
