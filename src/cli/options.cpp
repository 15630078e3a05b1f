#include "src/cli/options.h"

#include "src/config/toml_reader.h"
#include "src/support/quantities.h"
#include "src/support/text.h"

namespace frogsim::cli {

Job CommonOptions::job() const {
  Job job{.circuit = circuit, .configs = configs};
  if (lower_case(circuit).ends_with(".bench"))
    job.netlist_file = std::make_shared<const NetlistFile>(read_bench(read_text_file(circuit)));
  if (input) job.input = read_text_file(*input);
  for (const std::string& config : configs)
    job.settings.add_all(read_toml(read_text_file(config)).settings);
  for (const std::string& assignment : assignments) job.settings.assign(assignment);
  return job;
}

std::size_t count_or(const char* option, const std::optional<std::string>& text, std::size_t usual,
                     std::int64_t least, std::int64_t most) {
  const auto count = parsed(
      option, text, [&](std::string_view digits) { return parse_whole(digits, least, most); });
  return count ? static_cast<std::size_t>(*count) : usual;
}

Provenance CommonOptions::provenance(const Settings& settings) const {
  std::vector<std::string> inputs{input.value_or("built in")};
  if (lower_case(circuit).ends_with(".bench")) inputs.push_back("netlist " + circuit);
  return {command, FROGSIM_VERSION, settings.in_force({}), inputs};
}

std::vector<std::string> CommonOptions::input_files(const Settings& settings) const {
  std::vector<std::string> files = configs;
  files.push_back(circuit);
  if (input) files.push_back(*input);
  for (const std::string& assignment : settings.assignments())
    files.push_back(assignment.substr(assignment.find('=') + 1));
  return files;
}

}  // namespace frogsim::cli
