#include "testbench/kit/machine.h"

#include "src/support/quantities.h"
#include "testbench/examples/embedded.h"

namespace frogsim::kit {

Setup Setup::with(const std::vector<std::string>& assignments, const std::string& origin) const {
  Setup other = *this;
  for (const std::string& assignment : assignments) other.settings.assign(assignment, origin);
  return other;
}

Loaded Setup::load() const {
  const bool takes_input = !machine.example.empty();
  if (input && !takes_input) {
    throw UserError("{}: an input file makes no sense for {}; give settings with --config or --set",
                    input->name, machine.name);
  }
  Settings read = settings;
  Parameters parameters{machine.name, read};
  Loaded loaded =
      machine.load(parameters, takes_input && !input ? built_in_example(machine.example) : input);
  loaded.seed = read.get("seed", parse_seed).value_or(loaded.seed);
  read.reject_unread(machine.name);
  return loaded;
}

}  // namespace frogsim::kit
