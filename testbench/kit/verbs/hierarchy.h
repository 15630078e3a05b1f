#pragma once

#include <systemc>
#include <vector>

namespace frogsim::kit {

/// The objects of one type directly inside `parent`, in the order of their construction.
template <typename Kind>
std::vector<Kind*> children_of(const sc_core::sc_object& parent) {
  std::vector<Kind*> found;
  for (sc_core::sc_object* child : parent.get_child_objects()) {
    if (auto* match = dynamic_cast<Kind*>(child)) found.push_back(match);
  }
  return found;
}

/// Likewise at any depth, the shallowest first.
template <typename Kind>
std::vector<Kind*> descendants_of(const sc_core::sc_object& top) {
  std::vector<Kind*> found;
  std::vector<const sc_core::sc_object*> parents{&top};
  for (std::size_t i = 0; i < parents.size(); ++i) {
    for (Kind* match : children_of<Kind>(*parents[i])) found.push_back(match);
    for (const auto* module : children_of<sc_core::sc_module>(*parents[i]))
      parents.push_back(module);
  }
  return found;
}

}  // namespace frogsim::kit
