#pragma once

#include "modules/core/bank.h"
#include "modules/core/part.h"
#include "modules/logic/elements.h"

namespace frogsim::frog {

/// The memory integration subunit (Table 3.1): picks among one level's good taste, bad taste and
/// pain. An input wins if it is at least 0.5, and at least 0.05 above both others.
/// The wiring is ours, since Figure 3.5 is illegible.
class Mis : public Part {
 public:
  In g{"G"}, b{"B"}, p{"P"};
  Out out{"OUT"};      ///< G if G wins; 1 - B if B wins.
  Out alarm{"ALARM"};  ///< P if P wins.
  Out nodec{"NODEC"};  ///< 1 if none wins.

  explicit Mis(const sc_core::sc_module_name& module_name);

 private:
  /// One input's standing against the other two.
  class Contender : public Part {
   public:
    In x{"X"}, top{"TOP"}, first_rival_behind{"RIVAL1"}, second_rival_behind{"RIVAL2"};
    Out behind_out{"BEHIND"};  ///< 1 unless X is within 0.05 of the top.
    Out win_out{"WIN"};        ///< X if it wins.

    explicit Contender(const sc_core::sc_module_name& module_name);

   private:
    Equivalence near{"near"};
    SenseIndicator is_near{"is_near"};
    Complement behind{"behind"};
    Minimum clear{"clear"};
    Selective strong{"strong"}, win{"win"};
  };

  Maximum top{"top", 3};
  Contender good{"good"}, bad{"bad"}, pain{"pain"};
  Complement not_b{"not_b"};
  Selective distaste{"distaste"};
  Maximum appetite{"appetite"}, winner{"winner", 3};
  SenseIndicator decided{"decided"};
  Complement undecided{"undecided"};
};

}  // namespace frogsim::frog
