#include "testbench/frog/template/template_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "src/netlist/bench/gates.h"
#include "src/support/text.h"
#include "src/support/user_error.h"
#include "testbench/frog/template/tstar_template.h"

namespace frogsim::frog {
namespace {

using Definition = TemplateDraft::Definition;
using Source = TStarWiring::Source;

bool repeats(std::string_view name) { return name.find(kEachVisual) != std::string_view::npos; }

std::string for_visual(std::string name, std::size_t visual) {
  if (repeats(name))
    name.replace(name.find(kEachVisual), kEachVisual.size(), std::to_string(visual));
  return name;
}

/// Repeats the lines for one N, and joins them up.
class Expansion {
 public:
  Expansion(const TemplateDraft& draft, std::size_t visuals, const TextFile& file)
      : visuals_(visuals), file_(file) {
    for (std::size_t i = 1; i <= visuals; ++i) nets_.push_back({"A" + std::to_string(i)});
    nets_.insert(nets_.end(), {{"B"}, {"C"}});
    for (std::size_t i = 0; i < nets_.size(); ++i) sources_[nets_[i].name] = static_cast<Source>(i);
    for (const TemplateDraft::Block& block : draft.blocks) {
      wiring_.blocks.push_back({block.name, block.caption});
      for (const Definition& definition : draft.definitions) {
        if (definition.block == block.name) on_line(definition.line, [&] { add(definition); });
      }
      if (wiring_.blocks.back().gates.empty()) wiring_.blocks.pop_back();
    }
  }

  TStarWiring finish() && {
    auto net = std::ranges::find_if(nets_, &Net::is_element);
    for (TStarWiring::Block& block : wiring_.blocks) {
      for (TStarWiring::Gate& gate : block.gates) {
        on_line(net->line, [&] { connect(gate, *net); });
        ++net;
      }
    }
    wiring_.d = sources_.at("d");
    wiring_.e = sources_.at("e");
    wiring_.written = sources_.at("mem3");
    for (const Source output : {wiring_.d, wiring_.e, wiring_.written}) at(output).leaves = true;
    for (std::size_t block = 0; block < wiring_.blocks.size(); ++block) name_ports(block);
    return std::move(wiring_);
  }

 private:
  static constexpr std::size_t kOutside = ~std::size_t{0};

  struct Net {
    std::string name;
    std::size_t line = 0;
    std::size_t block = kOutside;
    std::vector<std::string> inputs{};
    bool leaves = false;  ///< Its block.

    bool is_element() const { return block != kOutside; }
  };

  Net& at(Source source) { return nets_[static_cast<std::size_t>(source)]; }

  void on_line(std::size_t line, const auto& act) const {
    // What is wrong for every N shows at the first, and needs no word of N.
    located(
        [&] {
          return file_.at_line(line) + (visuals_ > 1 ? fmt::format(": for N = {}", visuals_) : "");
        },
        act);
  }

  void add(const Definition& definition) {
    if (repeats(definition.name)) {
      for (std::size_t i = 1; i <= visuals_; ++i) add(definition, i, i);
    } else {
      add(definition, 1, visuals_);
    }
  }

  /// One element, in which {i} stands for each of the visuals from `first` to `last`.
  void add(const Definition& definition, std::size_t first, std::size_t last) {
    Net net{for_visual(definition.name, first), definition.line, wiring_.blocks.size() - 1};
    for (const std::string& argument : definition.arguments) {
      for (std::size_t i = first; i <= (repeats(argument) ? last : first); ++i)
        net.inputs.push_back(for_visual(argument, i));
    }
    require_few_pins(wiring_.pin_count += 1 + net.inputs.size());
    const auto [entry, is_new] = sources_.try_emplace(net.name, static_cast<Source>(nets_.size()));
    if (!is_new && !at(entry->second).is_element())
      throw UserError("{} is an input of the T*-element; choose another name", net.name);
    if (!is_new) {
      throw UserError("{} has two drivers, here and on line {}; remove or rename one",
                      in_quotes(net.name), at(entry->second).line);
    }
    wiring_.blocks.back().gates.push_back(gate_of(definition, net));
    nets_.push_back(std::move(net));
  }

  TStarWiring::Gate gate_of(const Definition& definition, const Net& net) const {
    const bool has_usual_n =
        lower_case(definition.word) == "t" && lower_case(definition.parameter) == "n";
    const bool is_marked = visuals_ == 1 || !definition.is_inferred_for_one_visual;
    frogsim::Net element =
        element_of({.target = net.name,
                    .word = definition.word,
                    .parameter = has_usual_n ? "1" : std::string_view{definition.parameter},
                    .arguments = {net.inputs.begin(), net.inputs.end()},
                    .directive = is_marked ? "inferred" : "",
                    .directive_text = definition.inferred_pins},
                   net.name);
    if (element.is_flip_flop())
      throw UserError("a DFF needs a clock, which a T*-element does not have; use MEM or T");
    if (has_usual_n) element.rule.full_steps = 0;
    return {.name = net.name,
            .rule = element.rule,
            .delay_key = element.delay_key,
            .delay = element.built_with.time,
            .inferred_pins = element.inferred_pins};
  }

  void connect(TStarWiring::Gate& gate, const Net& net) {
    for (const std::string& name : net.inputs) {
      const auto source = sources_.find(name);
      if (source == sources_.end()) refuse_undriven(name);
      gate.inputs.push_back(source->second);
      if (at(source->second).block != net.block) at(source->second).leaves = true;
    }
  }

  [[noreturn]] void refuse_undriven(const std::string& name) const {
    if (name.size() == 2 && name[0] == 'A' && name[1] > '1' && name[1] <= '9') {
      throw UserError("there is no {} when N is 1, and a template holds for every N; write A{}",
                      name, kEachVisual);
    }
    std::vector<std::string> names;
    for (const Net& net : nets_) names.push_back(net.name);
    throw UserError("nothing drives {}; {}", in_quotes(name),
                    hint(name, names, fmt::format("define it, or use A{}, B or C", kEachVisual)));
  }

  /// Each net that crosses the block's boundary gets its name in capitals, if that is free.
  void name_ports(std::size_t number) {
    TStarWiring::Block& block = wiring_.blocks[number];
    std::set<std::string> taken;
    std::vector<Source> read;
    for (const TStarWiring::Gate& gate : block.gates) {
      taken.insert(gate.name);
      read.insert(read.end(), gate.inputs.begin(), gate.inputs.end());
    }
    const auto add_port = [&](std::vector<TStarWiring::Port>& ports, Source source) {
      if (const std::string name = upper_case(at(source).name); taken.insert(name).second)
        ports.push_back({name, source});
    };
    std::stable_partition(read.begin(), read.end(),
                          [&](Source source) { return !at(source).is_element(); });
    for (const Source source : read) {
      if (at(source).block != number) add_port(block.inputs, source);
    }
    for (const TStarWiring::Gate& gate : block.gates) {
      if (const Source source = sources_.at(gate.name); at(source).leaves)
        add_port(block.outputs, source);
    }
  }

  std::size_t visuals_;
  const TextFile& file_;
  std::vector<Net> nets_;  ///< By Source.
  std::map<std::string, Source> sources_;
  TStarWiring wiring_;
};

}  // namespace

void require_few_pins(std::size_t count) {
  constexpr std::size_t kMostPins = 2000;
  if (count > kMostPins) {
    throw UserError("more than the limit of {} elements and inputs of elements in one T*-element",
                    kMostPins);
  }
}

TStarWiring TemplateDraft::wiring_for(std::size_t visuals, const TextFile& file) const {
  return Expansion{*this, visuals, file}.finish();
}

}  // namespace frogsim::frog
