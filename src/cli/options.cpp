#include "src/cli/options.h"

#include "src/formats/text.h"
#include "src/formats/toml_reader.h"

namespace frogsim::cli {

Job CommonOptions::job() const {
  Job job{circuit};
  if (lower_case(circuit).ends_with(".bench"))
    job.netlist_file = std::make_shared<const NetlistFile>(read_bench(read_text_file(circuit)));
  if (input) job.input = read_text_file(*input);
  for (const std::string& config : configs)
    job.settings.add_all(read_toml(read_text_file(config)).settings);
  for (const std::string& assignment : assignments) job.settings.assign(assignment);
  return job;
}

Provenance CommonOptions::provenance(const Settings& settings) const {
  return {command, FROGSIM_VERSION, settings.in_force({})};
}

std::vector<std::string> CommonOptions::input_files() const {
  std::vector<std::string> files = configs;
  files.push_back(circuit);
  if (input) files.push_back(*input);
  return files;
}

}  // namespace frogsim::cli
