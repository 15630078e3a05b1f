#include "modules/frog/decision_unit.h"

namespace frogsim::frog {

DecisionUnit::DecisionUnit(const sc_core::sc_module_name& module_name, std::size_t visuals)
    : Part(module_name, "decision unit (our wiring)"), a{"A", visuals}, innate{"innate", visuals} {
  innate.connect(a.taps());
  // With no advice from memory, a hungry FROG tries what it sees.
  hungry.connect(hunger, hunger);
  curiosity.connect(hungry, nodecf);
  appeal.connect(miuoutf, curiosity);
  urge.connect(hunger, innate, appeal);
  // At a hunger of exactly 1 it eats whatever memory says.
  reserve.connect(hunger);
  has_reserve.connect(reserve);
  starving.connect(has_reserve);
  desperation.connect(innate, starving);
  feed.connect(urge, desperation);

  alarmed.connect(alarmf, feed);
  calm.connect(alarmed);
  elsewhere.connect(here);
  strong_feed.connect(feed, feed);
  keen.connect(strong_feed);
  idle.connect(keen);
  weary.connect(fatigue, feed);
  fresh.connect(weary);

  flee.connect(alarmed, here);
  wary.connect(alarmed, elsewhere);
  ignore.connect(calm, idle);
  eat.connect(calm, keen, fresh);
  tired.connect(calm, keen, weary);

  feed_out.connect(feed);
  flee_out.connect(flee);
  wary_out.connect(wary);
  ignore_out.connect(ignore);
  eat_out.connect(eat);
  tired_out.connect(tired);
}

}  // namespace frogsim::frog
