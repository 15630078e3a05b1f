#pragma once

#include <string_view>
#include <vector>

#include "src/config/settings.h"
#include "src/support/text_file.h"

namespace frogsim {

/// One table of an array such as [[stimulus]].
struct TomlRecord {
  Settings fields;
  std::size_t line = 0;
};

struct TomlDocument {
  Settings settings;  ///< In the order of the file's lines.
  std::vector<TomlRecord> records;
};

/// Flattens a TOML file to dotted keys. `record_key` names the one array of tables it may hold.
TomlDocument read_toml(const TextFile& file, std::string_view record_key = {});

}  // namespace frogsim
