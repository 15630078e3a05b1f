#include "src/netlist/net_names.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "src/support/name_index.h"
#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

bool is_portable(char letter) {
  constexpr std::string_view kMarks = "._-+/<>[]'!@&~";
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
         kMarks.find(letter) != std::string_view::npos;
}

}  // namespace

std::string portable_name(std::string_view name) {
  if (std::ranges::all_of(name, is_portable)) return std::string{name};
  std::string encoded;
  for (const char letter : name) {
    encoded += is_portable(letter) ? std::string{letter}
                                   : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return encoded;
}

NetId net_named(const Netlist& netlist, std::string_view name) {
  if (const auto net = netlist.find(name)) return *net;
  if (const auto net = netlist.find(fmt::format("{}.{}", netlist.top(), name))) return *net;

  const std::string ending = fmt::format(".{}", name);
  std::vector<std::string_view> names;
  std::map<NetId, std::string_view> fits;
  const auto consider = [&](std::string_view full_name, NetId net) {
    names.push_back(full_name);
    if (full_name == name || full_name.ends_with(ending)) fits.emplace(net, full_name);
  };
  for (const NetId net : netlist.ids()) consider(netlist[net].name, net);
  for (const Port& port : netlist.ports().inner) consider(port.name, port.net);
  if (fits.empty()) NameIndex{std::move(names)}.fail_to_match(name, "net");
  if (fits.size() == 1) return fits.begin()->first;
  throw UserError("{} fits {} nets, such as {} and {}; give more of the name", in_quotes(name),
                  fits.size(), fits.begin()->second, fits.rbegin()->second);
}

}  // namespace frogsim
