#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/netlist/netlist.h"

namespace frogsim {

/// One way in which an edited netlist differs from its original.
struct Edit {
  std::optional<NetId> now{};  ///< In the edited netlist. None for an element that was removed.
  std::optional<NetId> was{};  ///< In the original. None for one that was added.
  std::string port{};          ///< If given, the edit is that this output comes from another net.
};

/// Which net of an edited netlist stands for which of the circuit that it was exported from. They
/// are paired by their wiring, and names only break ties. Ports go by name, or else by order.
class Correspondence {
 public:
  Correspondence(std::shared_ptr<const Netlist> original, std::shared_ptr<const Netlist> edited);

  const Netlist& original() const { return *original_; }
  /// The net that stands for the original's net or port of this name.
  std::optional<NetId> find(std::string_view name) const;
  /// The order of a MIN's, MAX's or P's inputs makes no edit, and nor does a name.
  const std::vector<Edit>& edits() const { return edits_; }

 private:
  std::shared_ptr<const Netlist> original_, edited_;
  PerNet<std::optional<NetId>> counterparts_;  ///< Of the original's nets.
  std::vector<std::optional<NetId>> outputs_;  ///< Of its output ports.
  std::vector<Edit> edits_;
};

}  // namespace frogsim
