#include "modules/frog/tstar.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "modules/frog/tstar_wiring.h"

namespace frogsim::frog {
namespace {

/// T's n is 8, 6, 4, 2 for 1 to 4 visuals: the more general a pattern, the slower it is learned.
std::uint16_t full_steps_for(std::size_t visuals) {
  return static_cast<std::uint16_t>(std::max(2, 10 - 2 * static_cast<int>(visuals)));
}

/// The parts of one block of a TStarWiring, as yet unconnected.
class ListedBlock : public Part {
 public:
  Bank<In> inputs;
  Bank<Out> outputs;
  Bank<Element> elements;

  ListedBlock(const sc_core::sc_module_name& module_name, const TStarWiring::Block& block,
              const Rule& transmittance)
      : Part(module_name, block.caption) {
    for (const TStarWiring::Port& port : block.inputs) inputs.add(port.name);
    for (const TStarWiring::Port& port : block.outputs) outputs.add(port.name);
    for (const TStarWiring::Gate& gate : block.gates) {
      Rule rule = gate.rule;
      if (rule.kind == Kind::kTransmittance) {
        rule.rounds_step = rule.rounds_step || transmittance.rounds_step;
        if (rule.full_steps == 0) rule.full_steps = transmittance.full_steps;
      }
      if (rule.kind == Kind::kDelay) {
        elements.add<Delay>(gate.name, gate.delay_key, gate.delay);
      } else {
        elements.add(gate.name, rule, gate.inputs.size());
      }
    }
  }
};

}  // namespace

TStar::TStar(const sc_core::sc_module_name& module_name, const Shape& shape)
    : Part(module_name, "T*-element"), a{"A", shape.visuals} {
  const Rule transmittance{.kind = Kind::kTransmittance,
                           .rounds_step = shape.rounds_t_step,
                           .full_steps = full_steps_for(shape.visuals)};
  if (shape.tstar_wirings) {
    wire_as(shape.tstar_wirings->at(shape.visuals - 1), transmittance);
  } else {
    wire_as_figure(transmittance);
  }
}

void TStar::wire_as_figure(const Rule& transmittance) {
  auto& block1 = blocks_.add<Block1>("block1");
  auto& block2 = blocks_.add<Block2>("block2", a.size());
  auto& block3 = blocks_.add<Block3>("block3");
  auto& block4 = blocks_.add<Block4>("block4");
  auto& block5 = blocks_.add<Block5>("block5");
  auto& block6 = blocks_.add<Block6>("block6");
  auto& block7 = blocks_.add<Block7>("block7", transmittance.full_steps, transmittance.rounds_step);
  auto& block8 = blocks_.add<Block8>("block8");

  block1.b.connect(b);
  block1.c.connect(c);
  block1.mem3.connect(block3.stored_out);

  block2.a.connect(a);
  block2.gate.connect(block1.gate_out);

  block3.s1.connect(block1.taste_out);
  block3.gate.connect(block1.gate_out);

  block4.e3.connect(block3.match_out);
  block4.vis.connect(block2.vis_out);
  block4.s3.connect(block3.taste_out);

  block5.d4.connect(block4.late_taste_out);
  block5.m4.connect(block4.is_new_out);

  block6.mem3.connect(block3.stored_out);
  block6.mem5.connect(block5.stored_out);
  block6.e3.connect(block3.match_out);
  block6.e5.connect(block5.match_out);

  block7.vis.connect(block2.vis_out);
  block7.nv.connect(block6.nv_out);

  block8.c.connect(c);
  block8.w.connect(block7.w_out);

  d.connect(block7.d_out);
  e.connect(block8.e_out);
  written.connect(block3.stored_out);
}

void TStar::wire_as(const TStarWiring& wiring, const Rule& transmittance) {
  std::vector<Tap> taps = a.taps();
  taps.insert(taps.end(), {b, c});
  const std::size_t input_count = taps.size();
  std::vector<Element*> elements;
  for (const TStarWiring::Block& block : wiring.blocks) {
    for (Element& element : blocks_.add<ListedBlock>(block.name, block, transmittance).elements) {
      taps.emplace_back(element);
      elements.push_back(&element);
    }
  }
  const auto tap = [&](TStarWiring::Source source) {
    return taps[static_cast<std::size_t>(source)];
  };
  const auto driver = [&](TStarWiring::Source source) -> Element& {
    return *elements[static_cast<std::size_t>(source) - input_count];
  };

  std::vector<Tap> sources;
  for (std::size_t number = 0; number < wiring.blocks.size(); ++number) {
    const TStarWiring::Block& block = wiring.blocks[number];
    auto& parts = static_cast<ListedBlock&>(blocks_[number]);
    for (std::size_t i = 0; i < block.inputs.size(); ++i)
      parts.inputs[i].connect(tap(block.inputs[i].source));
    for (std::size_t i = 0; i < block.outputs.size(); ++i)
      parts.outputs[i].connect(driver(block.outputs[i].source));
    for (std::size_t i = 0; i < block.gates.size(); ++i) {
      sources.clear();
      std::ranges::transform(block.gates[i].inputs, std::back_inserter(sources), tap);
      for (const std::size_t pin : block.gates[i].inferred_pins)
        sources[pin] = inferred(sources[pin]);
      parts.elements[i].connect(std::as_const(sources));
    }
  }
  d.connect(driver(wiring.d));
  e.connect(driver(wiring.e));
  written.connect(driver(wiring.written));
}

}  // namespace frogsim::frog
