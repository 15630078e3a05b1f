#include "src/run/extraction.h"

#include <utility>
#include <vector>

#include "modules/core/downcast.h"
#include "modules/core/part.h"
#include "modules/core/scheduler.h"
#include "modules/logic/element.h"

namespace frogsim {
namespace {

class Extractor {
 public:
  Netlist run(const sc_core::sc_module& top) {
    // Breadth first, so that an input is named after the outermost port that it enters by.
    std::vector<const sc_core::sc_module*> modules{&top};
    for (std::size_t next = 0; next < modules.size(); ++next) {
      if (const auto* part = dynamic_cast<const Part*>(modules[next]))
        captions_[part->name()] = part->caption();
      for (sc_core::sc_object* child : modules[next]->get_child_objects()) {
        auto* module = downcast<sc_core::sc_module>(*child);
        if (module == nullptr) {
          add_port(*child, /*is_top=*/next == 0);
        } else if (const auto* element = downcast<const Element>(*module)) {
          add_element(*element);
        } else {
          modules.push_back(module);
        }
      }
    }
    for (std::size_t i = 0; i < nets_.size(); ++i) {
      Net& net = nets_[net_at(i)];
      // What is left is driven by a user's own module, straight into an element.
      if (net.name.empty()) net.name = std::string{top.name()} + ".external" + std::to_string(i);
      net.at_rest = scheduler_.wires()[i]->read();
    }
    return {top.name(), std::move(nets_), std::move(ports_), std::move(captions_),
            has_foreign_parts_ || scheduler_.has_foreign_signals()};
  }

 private:
  void add_element(const Element& element) {
    Net& net = nets_[element.id()];
    net.name = element.name();
    net.rule = element.rule();
    net.state_at_rest = element.state();
    net.delay_key = element.delay_key();
    net.built_with = element.delay();
    net.inferred_pins = element.inferred_pins();
    const std::span<const NetId> inputs = scheduler_.wiring().inputs[element.id()];
    net.inputs.assign(inputs.begin(), inputs.end());
  }

  void add_port(sc_core::sc_object& object, bool is_top) {
    auto* input = downcast<sc_core::sc_in<Value>>(object);
    auto* output = input == nullptr ? downcast<Out>(object) : nullptr;
    if (input == nullptr && output == nullptr) {
      if (const auto* through = dynamic_cast<Feedthrough*>(&object))
        ports_.outputs.push_back(
            {object.name(), scheduler_.find_wire(*through->input.operator->())->id()});
      has_foreign_parts_ = has_foreign_parts_ || sc_core::sc_process_handle{&object}.valid();
      return;
    }
    const Wire* wire =
        scheduler_.find_wire(input != nullptr ? *input->operator->() : *output->operator->());
    if (wire == nullptr) return;

    const auto* named = is_top ? dynamic_cast<NamedIn*>(&object) : nullptr;
    std::string name = named != nullptr ? named->net_name : object.name();
    if (nets_[wire->id()].name.empty() && input != nullptr) nets_[wire->id()].name = name;
    std::vector<Port>& list =
        !is_top ? ports_.inner : (input != nullptr ? ports_.inputs : ports_.outputs);
    list.push_back({std::move(name), wire->id()});
  }

  const Scheduler& scheduler_ = Scheduler::instance();
  PerNet<Net> nets_ = PerNet<Net>(scheduler_.wires().size());
  Netlist::Ports ports_;
  Netlist::Captions captions_;
  bool has_foreign_parts_ = false;
};

}  // namespace

Netlist extract_netlist(const sc_core::sc_module& top) { return Extractor{}.run(top); }

}  // namespace frogsim
