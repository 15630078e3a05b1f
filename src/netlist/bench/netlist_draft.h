#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "src/netlist/netlist.h"
#include "src/support/text_file.h"

namespace frogsim {

/// An element that has yet to be given its inputs.
Net unwired(std::string name, Kind kind);

/// Collects a file's nets by name and in any order, and checks that they make a circuit.
/// Every name is local: it leaves out the top module's.
class NetlistDraft {
 public:
  explicit NetlistDraft(const TextFile& file);

  /// Throws if that is more elements than a netlist may have.
  static void require_room_for(std::size_t count);

  /// Later calls are blamed on this line.
  void at_line(std::size_t line) { line_ = line; }

  void add_input(std::string name);
  /// `net.name` is local, and `net.inputs` is left for finish() to fill. That also adds any clock.
  void add_element(Net net, std::vector<std::string> inputs);
  /// With no `port`, one is made up.
  void add_output(std::string net, std::string port);
  void add_alias(std::string alias, std::string net);
  /// Like an output, it must not depend on a net that nothing drives.
  void add_assertion(std::string net) { asserted_.push_back(std::move(net)); }
  void add_caption(std::string scope, std::string caption);

  /// Unless `is_export`, a net may go undriven if nothing that is checked could depend on it.
  Netlist finish(const std::string& top, bool is_export);

 private:
  struct Entry {
    Net net;
    std::vector<std::string> inputs;
    std::size_t line = 0;
  };
  struct Reference {
    std::string name, net;
    std::size_t line = 0;
  };

  [[noreturn]] void refuse_undriven(const std::string& name, std::size_t line) const;
  void connect(bool is_export);
  PerNet<bool> find_observed() const;
  void add_clock();
  void check_scopes();
  bool claim(const std::string& name);
  Netlist::Ports ports(const std::string& prefix);

  const TextFile& file_;
  std::size_t line_ = 0;
  std::size_t bytes_to_run_ = 0;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, NetId> drivers_;
  std::unordered_map<std::string, bool> other_names_;  ///< True for a scope, false for a port.
  std::vector<Reference> outputs_, aliases_;
  std::vector<std::string> asserted_;
  std::vector<std::pair<std::string, std::string>> captions_;
};

}  // namespace frogsim
