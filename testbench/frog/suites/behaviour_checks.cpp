#include <algorithm>
#include <array>

#include "testbench/frog/stimulus/script_text.h"
#include "testbench/frog/suites/checks.h"

namespace frogsim::frog {
namespace {

constexpr Value kStep = Value::from_steps(1);
constexpr Value kBand = Value::hundredths(5);
constexpr Value kMild = Value::hundredths(60);
constexpr Value kStrong = Value::hundredths(90);
constexpr std::size_t kPositionsTried = 3;
constexpr int kWritesToSaturate = 10;

/// Where a behaviour is tried: `here` goes to the element under test, and `next` is new to the
/// chain.
struct Stage {
  ScriptText& script;
  Pattern here, next;
};

struct Behaviour {
  const char* name;
  const char* claim;
  void (*play)(const Stage&);
};

void read_around(const Stage& stage, Value distance) {
  stage.script.write(stage.here, kMild);
  for (std::size_t pin = 0; pin < stage.here.size(); ++pin) {
    for (const Value offset : {distance, kZero - distance}) {
      Pattern near = stage.here;
      near[pin] = near[pin] + offset;
      stage.script.read(near);
    }
  }
}

constexpr std::array kBehaviours{
    Behaviour{"first-write", "the first empty element stores the pattern, and no other does",
              [](const Stage& s) { s.script.write(s.here, kMild).read(s.here); }},
    Behaviour{"rewrite", "the same pattern and taste step T, and store nothing new",
              [](const Stage& s) {
                s.script.write(s.here, kMild)
                    .write(s.here, kMild)
                    .write(s.here, kMild + kBand - kStep)
                    .read(s.here);
              }},
    Behaviour{"second-taste", "block 5 stores a new taste, and the larger of the two counts",
              [](const Stage& s) {
                s.script.write(s.here, kMild)
                    .write(s.here, kMild + kBand)
                    .read(s.here)
                    .write(s.here, kMild)
                    .write(s.here, kMild + kBand)
                    .read(s.here);
                s.script.write(s.next, kStrong).write(s.next, kMild).read(s.next);
              }},
    Behaviour{"next-element", "another pattern, with the same taste or not, passes NBHOOD on",
              [](const Stage& s) {
                s.script.write(s.here, kMild)
                    .write(s.next, kMild)
                    .write(s.next, kStrong)
                    .read(s.here)
                    .read(s.next);
              }},
    Behaviour{"read-hit", "a read answers with every visual under 0.05 away",
              [](const Stage& s) { read_around(s, kBand - kStep); }},
    Behaviour{"read-miss", "a read gives 0 if any one visual is 0.05 away",
              [](const Stage& s) {
                s.script.read(s.here);
                read_around(s, kBand);
              }},
    Behaviour{"weak-taste", "a write with a taste under 0.5 acts as a read",
              [](const Stage& s) {
                s.script.write(s.here, kHalf - kStep)
                    .write(s.here, kHalf)
                    .write(s.here, kHalf - kStep)
                    .read(s.here);
              }},
    Behaviour{"saturation", "T steps up to its n and stays there, but still takes a new value",
              [](const Stage& s) {
                for (int i = 0; i < kWritesToSaturate; ++i)
                  s.script.write(s.here, kMild).read(s.here);
                s.script.write(s.here, kStrong).read(s.here);
              }},
    Behaviour{"no-write-in-read", "a read stores nothing and steps nothing, even with NBHOOD up",
              [](const Stage& s) {
                s.script.read(s.here, ",1")
                    .write(s.here, kMild)
                    .read(s.here, ",1")
                    .read(s.next, ",1")
                    .read(s.here);
              }},
    Behaviour{"needs-nbhood", "an empty element ignores a write without NBHOOD",
              [](const Stage& s) { s.script.write(s.here, kMild, ",0").read(s.here); }},
};

}  // namespace

std::vector<Check> behaviour_checks(std::size_t visuals, std::size_t chain_length) {
  const std::string variant = fmt::format("N={}", visuals);
  const auto filled = [&](std::size_t elements) {
    ScriptText script{visuals, ",nbhood"};
    for (std::size_t i = 0; i < elements; ++i) script.write(pattern(i, visuals), kMild);
    return script;
  };

  std::vector<Check> checks;
  for (const Behaviour& behaviour : kBehaviours) {
    Check& check = checks.emplace_back(
        Check{.name = behaviour.name, .claim = behaviour.claim, .variant = variant});
    for (std::size_t position = 0; position < std::min(chain_length, kPositionsTried); ++position) {
      ScriptText script = filled(position);
      behaviour.play({script, pattern(position, visuals), pattern(position + 1, visuals)});
      check.scripts.push_back(script.file());
    }
  }
  if (chain_length < kPatternCount) {
    ScriptText script = filled(chain_length + 1);
    for (std::size_t i = 0; i <= chain_length; ++i) script.read(pattern(i, visuals));
    checks.push_back({.name = "full-chain",
                      .claim = "a full chain stores nothing more, and keeps what it has",
                      .variant = variant,
                      .scripts = {script.file()}});
  }
  return checks;
}

std::vector<Check> known_fault_checks(std::size_t visuals) {
  const auto all = [&](Value value) { return Pattern(visuals, value); };
  const Pattern usual = all(Value::hundredths(80));
  const auto fault = [](const char* name, const char* effect, const ScriptText& script) {
    return Check{.name = name,
                 .claim = effect,
                 .role = Check::Role::kKnownFault,
                 .scripts = {script.file()}};
  };
  return {fault("nbhood-held", "every empty element is written",
                ScriptText{visuals, ",nbhood"}.read(usual, ",hold").write(usual, kStrong, ",1")),
          fault("zero-visual", "every element takes the taste alone",
                ScriptText{visuals}.write(all(kZero), kStrong)),
          fault("faint-visuals", "idle inputs match, so D stays on",
                ScriptText{visuals}.write(all(Value::hundredths(4)), kStrong)),
          fault("third-taste", "no step, and a duplicate",
                ScriptText{visuals}
                    .write(usual, kHalf)
                    .write(usual, Value::hundredths(70))
                    .write(usual, kStrong)),
          fault("product-truncated", "the chain fills",
                ScriptText{visuals}.write(all(kStep), kStrong))};
}

}  // namespace frogsim::frog
