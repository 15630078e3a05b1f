#pragma once

#include <string_view>

#include "src/support/text_file.h"

namespace frogsim {

/// A file of testbench/examples/, compiled in so that the program runs from anywhere.
TextFile built_in_example(std::string_view file_name);

}  // namespace frogsim
