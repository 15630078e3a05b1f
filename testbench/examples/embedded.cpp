#include "testbench/examples/embedded.h"

namespace frogsim {

std::string_view example_text(std::string_view file_name);  // Made by frogsim_embed().

TextFile built_in_example(std::string_view file_name) {
  return {"built-in " + std::string{file_name}, std::string{example_text(file_name)}};
}

}  // namespace frogsim
