#pragma once

#include <filesystem>

namespace frogsim::cli {

/// Opens a save file in GTKWave, and waits until the user closes it or interrupts us.
void show_in_gtkwave(const std::filesystem::path& save_file);

}  // namespace frogsim::cli
