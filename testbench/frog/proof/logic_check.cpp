#include "testbench/frog/proof/logic_check.h"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "src/analysis/proof/logic_prover.h"
#include "testbench/frog/duts.h"

namespace frogsim::frog {
namespace {

using Terms = std::vector<Term>;
using Judgement = reference::JudgementOf<Term>;

Term greatest(const Terms& terms) {
  return std::accumulate(terms.begin() + 1, terms.end(), terms[0],
                         [](const Term& x, const Term& y) { return max(x, y); });
}

Terms outputs_of(const Judgement& judgement) {
  return {judgement.appetite, judgement.alarm, choose(judgement.undecided, kOne, kZero)};
}

/// Walks the reference model from the T*-elements' answers to the outputs. The built-in circuit's
/// nets on the way serve as lemmas, which an edit is free to drop.
class Specification {
 public:
  explicit Specification(const Subject& subject) : subject_(subject) {
    for (std::size_t i = 0; i < subject.pins.size(); ++i) {
      const NetId pin = subject.pins[i];
      const Pin& role = blueprint_.pinout.inputs[i];
      if (role.read == read_flag || role.is_enable) prover_.flag(pin);
      inputs_.push_back(prover_.variable(pin));
    }
    for (const ChainSite& site : subject.sites) {
      for (const TStarProbe& element : site.probe.elements) {
        for (const OptionalNet net : {element.d, element.mem3, element.decay})
          prover_.variable(net);
      }
    }
    const Terms outputs = specified_outputs();
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const std::string& port = blueprint_.pinout.outputs[i].port;
      require(find(blueprint_.name + '.' + port), outputs[i], "the output " + port);
    }
  }

  std::vector<Doubt> doubts() && { return std::move(doubts_); }

 private:
  OptionalNet find(const std::string& name) const { return subject_.context.find(name); }

  Terms specified_outputs() {
    const std::span<const Term> in = inputs_;
    const std::size_t n = blueprint_.shape.visuals;
    const std::string& name = blueprint_.name;
    if (name == MisCircuit::kName) return outputs_of(reference::weigh(in[0], in[1], in[2]));
    if (name == MiuCircuit::kName) {
      return outputs_of(reference::integrate(
          in.first(kMiuLevels), in.subspan(kMiuLevels, kMiuLevels), in.last(kMiuLevels)));
    }
    if (name == DecisionCircuit::kName) {
      return reference::decide<Term>({in[n], in[n + 1], in[n + 2] == kOne}, in.first(n), in[n + 3],
                                     in[n + 4], in[n + 5] == kOne);
    }
    const TStarProbe& first = subject_.sites[0].probe.elements[0];
    if (name == TStarCircuit::kName) return {prover_.variable(first.d), prover_.variable(first.e)};
    if (name == ChainCircuit::kName) return {answer_of(subject_.sites[0])};
    if (name == MemoryCircuit::kName) return levels_of(0, 0);
    if (name == PlaneCircuit::kName) return outputs_of(judgement_of(0, name));
    return machine_outputs();
  }

  Term answer_of(const ChainSite& site) {
    Terms answers;
    for (const TStarProbe& element : site.probe.elements)
      answers.push_back(prover_.variable(blueprint_.shape.decays() ? element.decay : element.d));
    return prover_.lemma(find(fmt::format("{}.max", scope_of(site.probe.elements[0].name))),
                         greatest(answers));
  }

  std::span<const ChainSite> chains_of(std::size_t region, std::size_t memory) const {
    const std::size_t count = (std::size_t{1} << blueprint_.shape.visuals) - 1;
    return subject_.sites.subspan((region * blueprint_.memories() + memory) * count, count);
  }

  static std::string_view memory_name(std::span<const ChainSite> chains) {
    return scope_of(scope_of(chains[0].probe.elements[0].name));
  }

  Terms levels_of(std::size_t region, std::size_t memory) {
    const std::span<const ChainSite> chains = chains_of(region, memory);
    std::vector<Terms> answers(blueprint_.shape.visuals);
    for (const ChainSite& site : chains)
      answers[site.visuals.size() - 1].push_back(answer_of(site));
    Terms levels;
    for (const Terms& level : answers) {
      levels.push_back(prover_.lemma(
          find(fmt::format("{}.max{}", memory_name(chains), levels.size() + 1)), greatest(level)));
    }
    return levels;
  }

  Judgement lemmas(const std::string& scope, const Judgement& judgement) {
    return {prover_.lemma(find(scope + ".appetite"), judgement.appetite),
            prover_.lemma(find(scope + ".alarm"), judgement.alarm),
            prover_.lemma(find(scope + ".undecided"), judgement.undecided)};
  }

  Judgement judgement_of(std::size_t region, const std::string& plane) {
    const std::array levels{levels_of(region, 0), levels_of(region, 1), levels_of(region, 2)};
    return lemmas(plane + ".miu", reference::integrate<Term>(levels[0], levels[1], levels[2]));
  }

  Terms machine_outputs() {
    using enum FrogCircuit::Input;
    const std::span<const Term> visuals = std::span{inputs_}.first(blueprint_.shape.visuals);
    const std::span<const Term> in = std::span{inputs_}.subspan(visuals.size());
    const std::span<const Term> regions = in.subspan(kFirstRegion);
    z3::expr_vector lines{z3_context()};
    for (const Term& region : regions) lines.push_back((region == kOne).formula);
    prover_.assume(Truth{z3::mk_or(lines) && z3::atmost(lines, 1)});
    prover_.assume(in[kStrobe] == kZero || greatest({in[kGood], in[kBad], in[kPain]}) == kZero);

    // A plane that is not asked has nothing to say, so all may be pooled.
    std::optional<Judgement> pooled;
    Truth is_stumped = false;
    for (std::size_t r = 0; r < regions.size(); ++r) {
      const Judgement own = judgement_of(r, fmt::format("frog.filter.plane{}", r + 1));
      pooled = pooled ? reference::pool(*pooled, own) : own;
      is_stumped = is_stumped || (regions[r] == kOne && own.undecided);
    }
    is_stumped = prover_.lemma(find("frog.filter.own_stumped"), is_stumped);
    for (const NetId net : subject_.cuts.strobed_nets())
      require(net, choose(is_stumped, kOne, kZero), "whether the stimulus's own plane is stumped");
    for (std::size_t r = 0; r < regions.size(); ++r) {
      const auto gate = [&](const std::string& label, const Truth& is_open, const Term& passed) {
        require(find(fmt::format("frog.filter.gates{}.s{}", r + 1, label)),
                choose(is_open, passed, kZero), "what this plane should be shown");
      };
      const Truth is_own = regions[r] == kOne;
      for (std::size_t i = 0; i < visuals.size(); ++i)
        gate(fmt::format("a{}", i + 1), is_own || (in[kStrobe] == kOne && is_stumped), visuals[i]);
      for (const auto& [label, pin] :
           {std::pair{"good", kGood}, {"bad", kBad}, {"pain", kPain}, {"nbhood", kNbhood}})
        gate(label, is_own, in[pin]);
    }
    for (std::size_t memory = 0; memory < kMemoriesPerPlane; ++memory) require_decay_wiring(memory);

    const Judgement judgement = lemmas("frog.filter", pooled.value());
    Terms outputs = outputs_of(judgement);
    std::ranges::copy(
        reference::decide(judgement, visuals, in[kHunger], in[kFatigue], in[kHere] == kOne),
        std::back_inserter(outputs));
    return outputs;
  }

  Truth is_in_use(std::size_t memory, std::size_t position) {
    Terms planes;
    for (std::size_t region = 0; region < blueprint_.shape.regions; ++region) {
      const std::span<const ChainSite> singles =
          chains_of(region, memory).first(blueprint_.shape.visuals);
      Terms tastes;
      for (const ChainSite& site : singles)
        tastes.push_back(prover_.variable(site.probe.elements[position].mem3));
      planes.push_back(prover_.lemma(
          find(fmt::format("{}.written{}", memory_name(singles), position + 1)), greatest(tastes)));
    }
    const std::size_t line = memory * blueprint_.shape.chain_length + position + 1;
    return prover_.lemma(find(fmt::format("frog.filter.in_use{}", line)), greatest(planes)) > kZero;
  }

  void require_decay_wiring(std::size_t memory) {
    const Shape& shape = blueprint_.shape;
    for (std::size_t position = 0; position < shape.chain_length && shape.decays(); ++position) {
      const std::optional<Truth> in_use =
          shape.counted_positions() > 0 ? std::optional{is_in_use(memory, position)} : std::nullopt;
      for (const ChainSite& site : subject_.sites) {
        const TStarProbe& element = site.probe.elements[position];
        if (site.memory != memory || !element.decay) continue;
        const Net& decay = subject_.context.netlist[*element.decay];
        auto mismatch = prover_.compare(decay.inputs[0], prover_.variable(element.d));
        if (!mismatch && in_use) mismatch = prover_.compare_presence(decay.inputs[1], *in_use);
        if (!mismatch && decay.rule.decay_step != shape.decay_step) mismatch.emplace();
        if (!mismatch) continue;
        mismatch->elements.push_back(*element.decay);
        raise(*element.decay, "its T*-element's answer, aged as in section 4.2", *mismatch);
      }
    }
  }

  void require(OptionalNet net, const Term& specified, const std::string& meaning) {
    if (const auto mismatch = net ? prover_.compare(*net, specified) : std::nullopt)
      raise(*net, meaning, *mismatch);
  }

  void raise(NetId place, const std::string& meaning, const LogicProver::Mismatch& mismatch) {
    Doubt& doubt = doubts_.emplace_back(Doubt{
        place,
        mismatch.model
            ? fmt::format("differs from {} for some values, which no script was found to reach",
                          meaning)
            : fmt::format("could not be proved equal to {}", meaning),
        "undo the edits behind it one at a time", mismatch.elements});
    doubt.elements.push_back(place);
    // It can no longer pass, and with chains in front no model gives a script.
    if (blueprint_.has_chains()) prover_.hurry();
    if (!mismatch.model || blueprint_.has_chains()) return;
    Script row{blueprint_.pinout, {ScriptRow{}}};
    for (const NetId pin : subject_.pins)
      row.values.push_back(prover_.value_in(*mismatch.model, pin));
    doubt.lead = row.text();
  }

  const Subject& subject_;
  const Blueprint& blueprint_ = subject_.blueprint;
  LogicProver prover_{subject_.context.netlist, subject_.context.monitor};
  Terms inputs_;
  std::vector<Doubt> doubts_;
};

}  // namespace

Check check_logic(const Subject& subject) {
  static const std::map<std::string, std::pair<const char*, const char*>> kClaims{
      {"tstar", {"the outputs' wiring", "the ports are the element's D and E"}},
      {"chain", {"the output's MAX", "OUT is the greatest answer"}},
      {"memory", {"the levels' MAXes", "each level is the greatest answer of its chains"}},
      {"mis", {"the MIS", "the outputs follow Table 3.1"}},
      {"miu", {"the MIU", "the lowest level that can decide by Table 3.1 does"}},
      {"plane", {"the levels and the MIU", "the lowest level that can decide by Table 3.1 does"}},
      {"du", {"the decision unit", "the outputs follow Table 3.2"}},
      {"frog",
       {"the levels, the MIUs, the gates between planes and the decision unit",
        "the right planes are asked, and the outputs follow Tables 3.1 and 3.2"}}};
  const auto [subject_name, claim] = kClaims.at(subject.blueprint.name);
  return {.name = "logic",
          .strength = Check::Strength::kProved,
          .subject = subject_name,
          .claim = claim,
          .cases = "all values",
          .doubts = Specification{subject}.doubts()};
}

}  // namespace frogsim::frog
