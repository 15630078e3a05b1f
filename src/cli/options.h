#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "src/results/result_writer.h"
#include "src/run/simulation.h"

namespace frogsim::cli {

enum class ExitStatus : std::uint8_t {
  kOk = 0,
  kMisbehaved = 1,
  kBadInput = 2,
  kUndecided = 3,
  kInterrupted = 130
};

enum class Format : std::uint8_t { kTable, kCsv, kJson };

/// What every verb takes.
struct CommonOptions {
  std::string circuit;
  std::optional<std::string> input;
  std::vector<std::string> configs;
  std::vector<std::string> assignments;
  Format format = Format::kTable;
  std::string command;  ///< As it was typed.

  Provenance provenance(const Settings& settings) const;

  /// Reads the files. --set overrides every --config, and among each the later wins.
  Job job() const;
  /// The files that job() reads, and any that these settings may name.
  std::vector<std::string> input_files(const Settings& settings) const;
};

struct RunOptions : CommonOptions {
  std::optional<std::string> vcd, from, to, cycle, scope, report, plot;
  std::vector<std::string> traces;
  EngineKind engine = EngineKind::kSystemC;
  bool view = false;
  bool dump = false;
  bool stats = false;
};

struct ExportOptions : CommonOptions {
  std::string output;
  std::optional<std::string> scope;
  bool as_template = false;
};

/// What the verbs that give an Answer take. Each offers those that mean something to it.
struct ExperimentOptions : CommonOptions {
  std::optional<std::string> report, plot, shard;
  std::vector<std::string> merge;
  std::optional<std::size_t> jobs;
  std::string save_in = "verify-failures";
  std::optional<std::string> net, at, from, to, points, samples, write_config, seeds, measure,
      time_limit, require, guard;
  std::vector<std::string> vary;
  bool worst = false;
};

/// An option's value as `parse` reads it, if it was given.
template <typename Parse>
auto parsed(const char* option, const std::optional<std::string>& text, Parse parse) {
  return text ? std::optional{located([&] { return option; }, [&] { return parse(*text); })}
              : std::nullopt;
}

std::size_t count_or(const char* option, const std::optional<std::string>& text, std::size_t usual,
                     std::int64_t least, std::int64_t most);

}  // namespace frogsim::cli
