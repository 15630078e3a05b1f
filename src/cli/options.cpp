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

void CommonOptions::protect_inputs_from(const std::filesystem::path& output) const {
  std::vector<std::string> inputs = configs;
  inputs.push_back(circuit);
  if (input) inputs.push_back(*input);
  for (const std::string& path : inputs) {
    std::error_code missing;
    if (std::filesystem::equivalent(path, output, missing)) {
      throw UserError("{}: writing it would replace the input {}; choose another name",
                      output.string(), path);
    }
  }
}

const std::string& CommonOptions::checked_output(const std::string& output,
                                                 std::string_view extension) const {
  if (!lower_case(output).ends_with(extension))
    throw UserError("{}: end this file's name in {}", output, extension);
  protect_inputs_from(output);
  return output;
}

}  // namespace frogsim::cli
