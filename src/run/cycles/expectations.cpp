#include "src/run/cycles/expectations.h"

#include <unordered_map>

#include "src/support/text.h"

namespace frogsim {

Expectations::Expectations(const BenchContext& context, const Script& script, const Pinout& pinout)
    : context_(context), script_(script) {
  if (script.expectations.empty()) return;
  // An output goes by its column of the results, or by its port. Case counts only if it must.
  std::unordered_map<std::string, std::size_t> pins;
  std::vector<std::string> columns;
  for (const Pin& pin : pinout.outputs) {
    pins.emplace(pin.column, columns.size());
    columns.push_back(pin.column);
  }
  for (const auto name : {&Pin::column, &Pin::port}) {
    for (std::size_t i = 0; i < columns.size(); ++i)
      pins.emplace(lower_case(pinout.outputs[i].*name), i);
  }

  for (const Expectation& column : script.expectations) {
    const auto found = pins.find(column.output);
    if (found == pins.end()) {
      throw UserError("{}: column {} names no output; {}",
                      TextFile{script.file_name, {}}.at_line(script.header_line),
                      in_quotes(std::string{kExpectPrefix} + column.output),
                      hint(column.output, columns, "the first is " + in_quotes(columns.at(0))));
    }
    const Pin& pin = pinout.outputs[found->second];
    outputs_.push_back({found->second, context.netlist.pin(pin.port), pin.port});
  }
}

void Expectations::check(std::size_t row, std::span<const Value> outputs,
                         std::string_view noun) const {
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    const Output& output = outputs_[i];
    const std::optional<Value> expected = script_.expectations[i].values[row];
    if (!expected || outputs[output.pin] == *expected) continue;

    const bool is_busy = context_.engine.is_busy();
    context_.findings.fail(
        {.kind = kUnexpectedOutput,
         .time = context_.engine.now(),
         .element = context_.netlist[output.net].name,
         .what = fmt::format("{} was {}, but {} expects {}. The circuit had {}settled.",
                             output.name, to_string(outputs[output.pin]), script_.where(row),
                             to_string(*expected), is_busy ? "not " : ""),
         .advice = "run explain",
         .during = fmt::format("{} {}", noun, row + 1),
         .net = output.net,
         .is_late = is_busy});
  }
}

}  // namespace frogsim
