#pragma once

#include "modules/hclsa/controller.h"
#include "modules/hclsa/registers.h"
#include "modules/hclsa/row_memory.h"
#include "modules/hclsa/selection.h"
#include "modules/hclsa/update_unit.h"

namespace frogsim::hclsa {

/// All the automata of one height. They can share its parts, since it serves one call at a time.
class Level : public sc_core::sc_module {
 public:
  // From its caller.
  kit::Input<bool> request{"request"}, persist{"persist"};
  kit::Input<Displacement> goal{"goal"};
  // From what carries out its choices.
  kit::Input<bool> carried_out{"carried_out"};
  kit::Input<Displacement> achieved{"achieved"};
  // From its judge.
  kit::Input<bool> judged{"judged"};
  kit::Input<int> error{"error"};

  Controller controller;
  RowMemory memory;
  RandomSource random;
  Selector selector;
  ChoiceLog log;
  DisplacementRegister displacement;
  UpdateUnit update;

  Level(const sc_core::sc_module_name& name, int height, const Traits& traits, kit::Random stream)
      : sc_module(name),
        controller{"controller", choices_at(height), traits.delays.controller},
        memory{"memory", options_at(height), traits.delays.memory},
        random{"random", stream, traits.delays.random},
        selector{"selector", traits.delays.selector},
        log{"log", traits.delays.log},
        displacement{"displacement", traits.delays.displacement},
        update{"update", traits.scheme, traits.delays.update} {
    controller.request(request);
    controller.persist(persist);
    displacement.clear(controller.clear);
    controller.cleared(displacement.cleared);

    // A choice is made.
    memory.start(controller.choose);
    memory.goal(goal);
    memory.step(controller.step);
    memory.so_far(displacement.so_far);
    random.start(controller.choose);
    selector.row_ready(memory.ready);
    selector.row(memory.row);
    selector.draw_ready(random.ready);
    selector.draw(random.draw);

    // It has been carried out.
    log.start(carried_out);
    log.address(memory.address);
    log.row(memory.row);
    log.choice(selector.choice);
    log.achieved(achieved);
    displacement.start(log.ready);
    displacement.achieved(achieved);
    controller.moved(displacement.ready);

    // The trial has been judged.
    update.start(judged);
    update.goal(goal);
    update.trial(log.trial);
    update.error(error);
    memory.store(update.ready);
    memory.revised(update.revised);
    controller.learned(memory.stored);
    controller.error(error);
  }
};

}  // namespace frogsim::hclsa
