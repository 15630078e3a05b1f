#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "src/netlist/bench/other_formats.h"
#include "src/netlist/bench/syntax.h"
#include "src/support/text.h"
#include "src/support/user_error.h"
#include "testbench/frog/reference/chain.h"
#include "testbench/frog/template/template_draft.h"
#include "testbench/frog/template/tstar_template.h"

namespace frogsim::frog {
namespace {

using Names = std::vector<std::string>;
using Definition = TemplateDraft::Definition;

/// An element that the scoreboard finds by its full name, so it stays in its block wherever its
/// line may stand.
struct Probed {
  std::string_view name, block;
  std::string_view kind;  ///< Empty if any will do.
};

constexpr std::array<Probed, 6> kProbed{{{"mem2{i}", "block2", "MEM"},
                                         {"mem3", "block3", "MEM"},
                                         {"mem5", "block5", "MEM"},
                                         {"t", "block7", "T"},
                                         {"d", "block7", ""},
                                         {"e", "block8", ""}}};

constexpr const char* kStartAfresh = "start from \"frogsim export tstar --template -o FILE.bench\"";

bool is_word(std::string_view name) {
  constexpr std::size_t kLongestName = 64;
  return !name.empty() && name.size() <= kLongestName &&
         std::ranges::all_of(name,
                             [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

std::string checked_name(std::string_view name) {
  std::string rest{name};
  if (const std::size_t at = rest.find(kEachVisual); at != std::string::npos)
    rest.erase(at, kEachVisual.size());
  if (is_word(rest)) return std::string{name};
  throw UserError(
      "{} cannot name a net of a template; use up to 64 letters, digits and _, and at most one {}",
      in_quotes(name), kEachVisual);
}

class TemplateReader {
 public:
  explicit TemplateReader(TextFile file) : result_{std::move(file)} {}

  TStarTemplate read() && {
    const TextFile& file = result_.file;
    refuse_format_by_content(file);
    for (Statements lines{file.text}; lines.next();) {
      line_ = lines.number();
      located([&] { return file.at_line(line_); }, [&] { take(split_bench_line(lines.text())); });
    }
    tie_constants();
    std::ranges::for_each(kProbed, [this](const Probed& probed) { require(probed); });
    for (std::size_t visuals = 1; visuals <= reference::kMostVisuals; ++visuals)
      result_.wirings.push_back(draft_.wiring_for(visuals, file));
    for (const auto& [name, line] : asserted_) add_assertion(name, line);
    return std::move(result_);
  }

 private:
  void take(const BenchLine& line) {
    take_directive(line);
    if (!line.target.empty()) return take_element(line);
    if (!line.word.empty()) take_ports(line);
  }

  void take_directive(const BenchLine& line) {
    static const Names kOwn{"template", "repairs", "block", "inferred", "assert"};
    static const Names kOfNetlists{"circuit", "top", "set", "scope", "alias", "port"};
    const std::string directive = lower_case(line.directive);
    if (directive == "circuit" || directive == "top")
      throw UserError("this is a whole circuit, and no template; {}", kStartAfresh);
    if (std::ranges::count(kOfNetlists, directive) > 0)
      throw UserError("a template has no @{}; it reads @{}", directive, fmt::join(kOwn, ", @"));
    if (const auto meant = likely_meant(directive, kOwn); meant && meant != directive)
      throw UserError("unknown directive @{}; the closest is @{}", directive, *meant);
    if (directive == "template" && lower_case(line.directive_text) != "tstar")
      throw UserError("the only template is that of the T*-element; write @template tstar");
    if (directive == "repairs") result_.repairs.add(parse_repairs(line.directive_text));
    if (directive == "block") open_block(line.directive_text);
    if (directive == "assert")
      asserted_.emplace_back(line.directive_text.empty() ? line.target : line.directive_text,
                             line_);
  }

  void add_assertion(std::string name, std::size_t line) {
    const auto found = std::ranges::find(draft_.definitions, name, &Definition::name);
    if (found == draft_.definitions.end()) {
      throw UserError(
          "{}: no element is called {}; write @assert and a name that stands before an =",
          result_.file.at_line(line), in_quotes(name));
    }
    if (const std::size_t at = name.find(kEachVisual); at != std::string::npos)
      name.replace(at, kEachVisual.size(), fmt::format("[1-{}]", reference::kMostVisuals));
    result_.assertions.push_back({fmt::format("*.{}.{}", found->block, name), line});
  }

  void open_block(std::string_view text) {
    const std::string_view name = take_word(text);
    // Capitals are for the T*-element's ports, which lie beside its blocks.
    if (!is_word(name) || name != lower_case(name))
      throw UserError("{} cannot name a block; write, say, @block block9 what it does",
                      in_quotes(name));
    block_ = name;
    if (!text.empty()) block_named(block_).caption = text;
  }

  TemplateDraft::Block& block_named(const std::string& name) {
    const auto block = std::ranges::find(draft_.blocks, name, &TemplateDraft::Block::name);
    if (block != draft_.blocks.end()) return *block;
    require_few_pins(++size_);
    return draft_.blocks.emplace_back(TemplateDraft::Block{name, {}});
  }

  /// These lines are there for the reader, since the ports cannot change.
  static void take_ports(const BenchLine& line) {
    const std::string word = lower_case(line.word);
    if (word != "input" && word != "output")
      throw UserError("expected a name and = before {}", in_quotes(line.word));
    refuse_parameter(line);
    const Names ports = word == "input" ? Names{"A{i}", "B", "C"} : Names{"d", "e", "mem3"};
    for (const std::string_view name : line.arguments) {
      if (std::ranges::count(ports, name) > 0) continue;
      throw UserError("{} is no {} of a T*-element; those are always {}", in_quotes(name), word,
                      fmt::join(ports, ", "));
    }
  }

  void take_element(const BenchLine& line) {
    require_few_pins(size_ += 1 + line.arguments.size());
    Definition definition{line_, block_, checked_name(line.target), upper_case(line.word),
                          std::string{line.parameter}};
    std::ranges::transform(line.arguments, std::back_inserter(definition.arguments), checked_name);
    if (lower_case(line.directive) == "inferred") {
      constexpr std::string_view kCondition = "if n=1";
      std::string& pins = definition.inferred_pins = lower_case(line.directive_text);
      definition.is_inferred_for_one_visual = pins.ends_with(kCondition);
      if (definition.is_inferred_for_one_visual)
        pins = trimmed(pins.substr(0, pins.size() - kCondition.size()));
    }
    const auto* probed = std::ranges::find(kProbed, definition.name, &Probed::name);
    if (probed != kProbed.end()) definition.block = probed->block;
    block_named(definition.block);
    result_.lines.push_back(
        {definition.name,
         fmt::format("{}{}({})", definition.word,
                     line.parameter.empty() ? "" : fmt::format("[{}]", line.parameter),
                     fmt::join(line.arguments, ", ")),
         line_});
    draft_.definitions.push_back(std::move(definition));
  }

  /// As in any .bench file, vdd and gnd need no line of their own.
  void tie_constants() {
    std::vector<Definition>& all = draft_.definitions;
    for (const std::string constant : {"vdd", "gnd"}) {
      const auto reader = std::ranges::find_if(all, [&](const Definition& definition) {
        return std::ranges::count(definition.arguments, constant) > 0;
      });
      if (reader != all.end() && std::ranges::count(all, constant, &Definition::name) == 0)
        all.insert(reader, Definition{reader->line, reader->block, constant, constant, {}});
    }
  }

  void require(const Probed& probed) const {
    const TextFile& file = result_.file;
    if (draft_.definitions.empty())
      throw UserError("{}: it has no element; {}", file.name, kStartAfresh);
    const auto found = std::ranges::find(draft_.definitions, probed.name, &Definition::name);
    if (found == draft_.definitions.end()) {
      throw UserError(
          "{}: the file ends with no line for {}, which the scoreboard reads; keep that name",
          file.at_line(line_), probed.name);
    }
    if (!probed.kind.empty() && found->word != probed.kind) {
      throw UserError(
          "{}: {} must be a {}, since the scoreboard reads what it holds; change what drives it, "
          "or what reads it",
          file.at_line(found->line), probed.name, probed.kind);
    }
  }

  TStarTemplate result_;
  TemplateDraft draft_;
  std::vector<std::pair<std::string, std::size_t>> asserted_;  ///< Each with its line.
  std::string block_ = "block1";
  std::size_t line_ = 0;
  std::size_t size_ = 0;
};

}  // namespace

TStarTemplate read_template(TextFile file) { return TemplateReader{std::move(file)}.read(); }

reference::Repairs parse_repairs(std::string_view list) {
  reference::Repairs repairs;
  const Names known{reference::kFaultNames.begin(), reference::kFaultNames.end()};
  for (std::string_view words : split(list, ',')) {
    while (!words.empty()) {
      const std::string name = lower_case(take_word(words));
      const auto fault = std::ranges::find(known, name);
      if (fault != known.end()) {
        repairs.add(static_cast<reference::Fault>(fault - known.begin()));
      } else if (name != "none") {
        throw UserError("{} is no known fault; {}", in_quotes(name),
                        hint(name, known, fmt::format("use none, or {}", fmt::join(known, ", "))));
      }
    }
  }
  return repairs;
}

}  // namespace frogsim::frog
