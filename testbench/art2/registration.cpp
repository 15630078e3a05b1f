#include <fmt/format.h>
#include <fmt/ranges.h>

#include "testbench/art2/acceptance.h"
#include "testbench/art2/classifying.h"
#include "testbench/art2/pattern_file.h"

namespace frogsim::art2 {
namespace {

/// With a waveform and a report, the largest network that these allow fits in 1 GB.
constexpr std::size_t kMostInputs = 20'000;
constexpr std::size_t kMostWeights = 300'000;

void require_room(const Traits& traits, const std::string& file_name) {
  if (traits.width > kMostInputs) {
    throw UserError("{}: {} inputs, and the limit is {}; use coarser patterns", file_name,
                    traits.width, kMostInputs);
  }
  if (traits.width * static_cast<std::size_t>(traits.categories) > kMostWeights) {
    throw UserError(
        "{}: {} inputs times {} categories is over the limit of {}; lower art2.categories to {}",
        file_name, traits.width, traits.categories, kMostWeights, kMostWeights / traits.width);
  }
}

std::vector<Finding> notes_on(const PatternFile& file) {
  if (file.ignored_columns.empty()) return {};
  return {{"ignored-columns",
           {},
           "art2.input",
           fmt::format("these columns were not read: {}", fmt::join(file.ignored_columns, ", ")),
           "only pattern, learning and in0, in1... count; give parameters with --set",
           kBeforeTheRun}};
}

kit::Loaded load(kit::Parameters& parameters, const std::optional<TextFile>& input) {
  Conditions conditions = Conditions::read(parameters);
  PatternFile file = read_patterns(input.value());
  conditions.traits.width = file.patterns.front().values.size();
  require_room(conditions.traits, input->name);
  const auto patterns = std::make_shared<const std::vector<Pattern>>(std::move(file.patterns));
  return {[conditions, patterns](std::uint64_t /*seed*/, const Monitor& /*monitor*/) {
            return classifying(conditions, patterns);
          },
          notes_on(file)};
}

}  // namespace

kit::Machine registration() {
  return {.name = "art2",
          .step_noun = "presentation",
          .example = "art2.csv",
          .measures = {"percent_correct", "percent_right_winner", "categories", "resets"},
          .usual_seeds = 1,  // Nothing in it is random.
          .load = load,
          .acceptance = acceptance(),
          .learning_off = {"art2.rate=0"}};
}

}  // namespace frogsim::art2
