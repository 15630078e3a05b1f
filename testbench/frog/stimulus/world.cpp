#include "testbench/frog/stimulus/world.h"

#include <cstdlib>
#include <set>
#include <utility>

#include "modules/core/decimal.h"
#include "src/config/toml_reader.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim::frog {
namespace {

constexpr std::size_t kLongestName = 60;
constexpr std::int64_t kMostTrials = 1'000'000'000;
constexpr std::int64_t kDefaultTrials = 250;

std::string parse_name(std::string_view text) {
  const std::string_view name = trimmed(text);
  if (name.empty() || has_control_character(name) || display_width(name) > kLongestName) {
    throw UserError("{} cannot be a name; use one line of 1 to {} characters", in_quotes(text),
                    kLongestName);
  }
  return std::string{name};
}

/// [0,8] is 0 and 8 to TOML.
Value parse_listed_value(std::string_view text) {
  try {
    return parse_value(text);
  } catch (const UserError& error) {
    if (text.find_first_not_of("0123456789") != std::string_view::npos) throw;
    throw UserError("{}; commas part a list's values, so write [0.8, 0.7] or [0,8; 0,7]",
                    error.what());
  }
}

std::optional<std::uint64_t> parse_world_seed(std::string_view text) {
  if (lower_case(trimmed(text)) == "thesis") return std::nullopt;
  try {
    return parse_seed(text);
  } catch (const UserError& error) {
    throw UserError("{}, or write \"thesis\"", error.what());
  }
}

Stimulus read_stimulus(Settings& fields, const std::string& where, const Stimulus* first) {
  Stimulus stimulus;
  stimulus.name = fields.get("name", parse_name).value_or("");
  stimulus.visuals = fields.get_list("visuals", parse_listed_value);
  stimulus.probability = fields.get_list("probability", parse_listed_value);
  const auto good = fields.get("good", parse_value);
  const auto bad = fields.get("bad", parse_value);
  const Value pain = fields.get("pain", parse_value).value_or(kZero);
  fields.reject_unread("a stimulus");

  if (stimulus.name.empty())
    throw UserError("{}: this stimulus has no name; add name = \"...\"", where);
  // In the thesis a bug's two tastes sum to 1, so either gives the other.
  stimulus.tastes = {good.value_or(bad ? kOne - *bad : kZero),
                     bad.value_or(good ? kOne - *good : kZero), pain};

  const auto check_length = [&](const char* key, std::vector<Value> Stimulus::*list,
                                std::size_t most, const char* each) {
    const std::size_t length = (stimulus.*list).size();
    const std::string origin = fields.origin_of(key).value_or(where);
    if (length < 1 || length > most) {
      throw UserError("{}: {} of {} has {}; give 1 to {}, one per {}", origin, key,
                      in_quotes(stimulus.name), counted(length, "value"), most, each);
    }
    if (first != nullptr && length != (first->*list).size()) {
      throw UserError("{}: {} of {} has {}, but that of {} has {}; give each stimulus one per {}",
                      origin, key, in_quotes(stimulus.name), counted(length, "value"),
                      in_quotes(first->name), (first->*list).size(), each);
    }
  };
  check_length("visuals", &Stimulus::visuals, reference::kMostVisuals, "visual");
  check_length("probability", &Stimulus::probability, kMostRegions, "region");
  return stimulus;
}

std::vector<Stimulus> read_stimuli(const TextFile& file, std::vector<TomlRecord>& records) {
  if (records.empty()) {
    throw UserError(
        "{}: no stimuli; add [[stimulus]] tables, or pass a file of settings with --config",
        file.name);
  }
  std::vector<Stimulus> stimuli;
  std::set<std::string> names;
  std::int64_t total = 0;
  for (TomlRecord& record : records) {
    const std::string where = file.at_line(record.line);
    Stimulus stimulus =
        read_stimulus(record.fields, where, stimuli.empty() ? nullptr : stimuli.data());
    if (!names.insert(stimulus.name).second) {
      throw UserError("{}: a second stimulus is named {}; rename one", where,
                      in_quotes(stimulus.name));
    }
    for (const Value chance : stimulus.probability) total += chance.steps();
    stimuli.push_back(std::move(stimulus));
  }
  if (total != Value::kStepsPerOne) {
    throw UserError(
        "{}: the probabilities of all stimuli and regions sum to {}, not 1; {} them by {}",
        records.back().fields.origin_of("probability").value_or(file.name),
        decimal_text(total, Value::kDecimals), total < Value::kStepsPerOne ? "raise" : "lower",
        decimal_text(std::abs(total - Value::kStepsPerOne), Value::kDecimals));
  }
  return stimuli;
}

}  // namespace

void World::fit(std::size_t visuals, std::size_t regions) {
  for (Stimulus& stimulus : stimuli) {
    for (std::size_t i = 0; stimulus.visuals.size() < visuals; ++i)
      stimulus.visuals.push_back(stimulus.visuals[i]);
    stimulus.visuals.resize(visuals);
    std::vector<Value>& chances = stimulus.probability;
    for (std::size_t r = regions; r < chances.size(); ++r)
      chances[r % regions] = chances[r % regions] + chances[r];
    chances.resize(regions);
  }
}

World World::read(const TextFile& file, Settings& settings) {
  TomlDocument document = read_toml(file, "stimulus");
  settings.put_under(document.settings);

  World world;
  world.stimuli = read_stimuli(file, document.records);
  const auto parse_trials = [](std::string_view text) { return parse_whole(text, 1, kMostTrials); };
  world.trials =
      static_cast<std::size_t>(settings.get("world.trials", parse_trials).value_or(kDefaultTrials));
  world.seed = settings.get("world.seed", parse_world_seed).value_or(1);
  return world;
}

}  // namespace frogsim::frog
