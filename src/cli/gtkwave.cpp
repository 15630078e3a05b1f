#include "src/cli/gtkwave.h"

#include "src/cli/interrupt.h"
#include "src/support/tool_process.h"

namespace frogsim::cli {

void show_in_gtkwave(const std::filesystem::path& save_file) {
  // An absolute path is never taken for an option.
  ToolProcess gtkwave{{"gtkwave", std::filesystem::absolute(save_file).string()},
                      "install it, or use --vcd without --view"};
  const auto [has_failed, said] = gtkwave.wait(was_interrupted);
  // Without a display GTKWave says so, but exits 0.
  if (has_failed || said.find("Could not initialize") != std::string::npos)
    throw UserError("--view: gtkwave failed: {}", said.substr(0, said.find('\n')));
}

}  // namespace frogsim::cli
