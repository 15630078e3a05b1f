#pragma once

#include <string_view>
#include <vector>

#include "src/config/settings.h"
#include "src/netlist/netlist.h"
#include "src/support/name_index.h"

namespace frogsim {

/// The value that turns a `PREFIX."GLOB"` setting of an earlier source off.
inline constexpr std::string_view kNoSetting = "none";

/// Reads the settings of the form `PREFIX."GLOB"` that are about nets, inputs included.
///
/// A glob is tried on the nets' own names, and only then on those of ports, so that `tstar1.*` does
/// not take in what merely enters there. The top module's name may be left out.
class NetGlobs {
 public:
  enum class Places : std::uint8_t { kNets, kNetsAndScopes };
  using Names = std::vector<std::string_view>;

  NetGlobs(const Netlist& netlist, Settings& settings, Places places = Places::kNets)
      : netlist_(netlist), settings_(settings), places_(places) {}

  /// Calls `take(entry, parse(entry), names)` for the latest entry of each glob. A port is given by
  /// its net's name. Throws for a glob that matches nothing, unless the settings are on loan.
  void for_each(std::string_view prefix, auto parse, auto take) {
    for (const auto& reading : entries_under(prefix)) {
      const Settings::Entry& entry = *reading.entry;
      const auto value = located([&] { return entry.where(); }, [&] { return parse(entry); });
      if (!reading.is_latest) continue;
      if (const Names names = select(entry, prefix); !names.empty()) take(entry, value, names);
    }
  }

 private:
  struct Reading {
    const Settings::Entry* entry;
    bool is_latest;
  };

  /// Without those that are `none`.
  std::vector<Reading> entries_under(std::string_view prefix);
  Names select(const Settings::Entry& entry, std::string_view prefix);
  void index_names();

  const Netlist& netlist_;
  Settings& settings_;
  Places places_;
  Names own_names_, nets_of_ports_;
  NameIndex own_index_{Names{}}, port_index_{Names{}};  ///< Filled for the first glob.
};

}  // namespace frogsim
