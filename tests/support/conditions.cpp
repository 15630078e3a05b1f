#include "tests/support/conditions.h"

#include <stdexcept>

namespace frogsim::test {

std::string edited_export(const Sandbox& sandbox, const std::string& circuit,
                          const std::string& from, const std::string& to, const std::string& name) {
  sandbox.frogsim({"export", circuit, "-o", name});
  std::string text = sandbox.read(name);
  const std::size_t position = text.find(from);
  if (position == std::string::npos) throw std::runtime_error("the export does not hold " + from);
  return sandbox.write(name, text.replace(position, from.size(), to));
}

}  // namespace frogsim::test
