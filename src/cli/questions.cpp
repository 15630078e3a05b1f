#include "src/cli/questions.h"

#include "src/analysis/paths.h"
#include "src/experiments/datasheet.h"
#include "src/experiments/explain.h"
#include "src/experiments/faults.h"
#include "src/experiments/margins.h"
#include "src/experiments/sweep.h"
#include "src/experiments/verify.h"
#include "src/experiments/worst_corner.h"
#include "src/experiments/yield.h"
#include "src/formats/net_names.h"
#include "src/formats/quantities.h"

namespace frogsim::cli {
namespace {

/// An option's value as `parse` reads it, if it was given.
template <typename Parse>
auto parsed(const char* option, const std::optional<std::string>& text, Parse parse) {
  return text ? std::optional{located([&] { return option; }, [&] { return parse(*text); })}
              : std::nullopt;
}

std::size_t count_or(const char* option, const std::optional<std::string>& text, std::size_t usual,
                     std::int64_t least, std::int64_t most) {
  const auto count = parsed(
      option, text, [&](std::string_view digits) { return parse_whole(digits, least, most); });
  return count ? static_cast<std::size_t>(*count) : usual;
}

constexpr std::int64_t kMillion = 1'000'000;

}  // namespace

Answer ask_verify(const InquiryOptions& options, const Design& design, const Execution& execution) {
  return verify(design, options.save_in, execution.monitor);
}

Answer ask_explain(const InquiryOptions& options, const Design& design,
                   const Execution& execution) {
  return explain(design, {options.net, parsed("--at", options.at, parse_moment)},
                 execution.monitor);
}

Answer ask_faults(const InquiryOptions& /*options*/, const Design& design,
                  const Execution& execution) {
  return fault_coverage(design, execution);
}

Answer ask_paths(const InquiryOptions& options, const Design& design,
                 const Execution& /*execution*/) {
  const auto net = [&](std::string_view name) { return net_named(design.netlist(), name); };
  return static_paths(design.netlist(), Simulation{design}.delays(),
                      parsed("--from", options.from, net), parsed("--to", options.to, net));
}

Answer ask_margins(const InquiryOptions& options, const Design& design,
                   const Execution& execution) {
  if (!options.vary.empty())
    return safe_ranges(design, options.vary,
                       count_or("--points", options.points, kDefaultScanPoints, 2, kMillion),
                       execution);
  if (options.shard || !options.merge.empty())
    throw UserError(
        "a datasheet cannot be split, since each line depends on those before; add --vary, or "
        "leave out --shard and --merge");
  Answer answer = datasheet(design, execution.monitor);
  if (!options.write_config) return answer;
  TextFile config{*options.write_config, centred_config(design, execution.monitor)};
  if (!execution.monitor.should_stop()) answer.files.push_back(std::move(config));
  return answer;
}

Answer ask_sweep(const InquiryOptions& options, const Design& design, const Execution& execution) {
  return sweep(design, Grid{options.vary}, execution);
}

Answer ask_yield(const InquiryOptions& options, const Design& design, const Execution& execution) {
  if (options.worst)
    return worst_corner(
        design, count_or("--samples", options.samples, kDefaultRestarts, 1, kMillion), execution);
  return yield(design, Grid{options.vary},
               count_or("--samples", options.samples, kDefaultSamples, 1, 1000 * kMillion),
               execution);
}

}  // namespace frogsim::cli
