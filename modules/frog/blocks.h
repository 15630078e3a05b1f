#pragma once

// The eight blocks of a T*-element. Source: the prose of thesis section 2.2, since Figure 2.3 is
// illegible in the only scan. inferred() marks what the prose leaves open.

#include "modules/core/bank.h"
#include "modules/core/part.h"
#include "modules/logic/elements.h"

namespace frogsim::frog {

/// The thesis asks only that these be "long enough". docs/timing.md gives their limits.
inline constexpr Time kDefaultTau = 8ns;
inline constexpr Time kDefaultMu = 30ns;

/// Opens the gates: for a strong taste with NBHOOD, or for good once a taste is stored.
class Block1 : public Part {
 public:
  In b{"B"}, c{"C"}, mem3{"MEM3"};
  Out taste_out{"S1"}, gate_out{"GATE"};

  explicit Block1(const sc_core::sc_module_name& module_name) : Part(module_name, "gates") {
    s1.connect(b, inferred(b));
    c1.connect(mem3);
    m1.connect(s1, c, c1);
    gate.connect(m1, mem3);
    taste_out.connect(s1);
    gate_out.connect(gate);
  }

 private:
  Selective s1{"s1"};
  Complement c1{"c1"};
  Minimum m1{"m1", 3};
  Maximum gate{"gate"};
};

/// Stores and matches the visuals. VIS is the least stored visual while all of them match.
class Block2 : public Part {
 public:
  Bank<In> a;
  In gate{"GATE"};
  Out vis_out{"VIS"};

  Block2(const sc_core::sc_module_name& module_name, std::size_t visuals)
      : Part(module_name, "visuals"),
        a{"A", visuals},
        s2{"s2", visuals},
        mem2{"mem2", visuals},
        e2{"e2", visuals},
        vis{"vis", visuals} {
    for (std::size_t i = 0; i < visuals; ++i) {
      s2[i].connect(a[i], gate);
      mem2[i].connect(s2[i]);
      e2[i].connect(inferred(mem2[i]), inferred(s2[i]));
    }
    // The prose has no minimum of a single visual.
    vis.connect(visuals == 1 ? std::vector{inferred(e2[0])} : e2.taps());
    vis_out.connect(vis);
  }

 private:
  Bank<Selective> s2;
  Bank<Mem> mem2;
  Bank<Equivalence> e2;
  Minimum vis;
};

/// Stores and matches the first taste.
class Block3 : public Part {
 public:
  In s1{"S1"}, gate{"GATE"};
  Out taste_out{"S3"}, stored_out{"MEM3"}, match_out{"E3"};

  explicit Block3(const sc_core::sc_module_name& module_name) : Part(module_name, "first taste") {
    s3.connect(inferred(s1), gate);
    mem3.connect(s3);
    e3.connect(inferred(mem3), inferred(s3));
    taste_out.connect(s3);
    stored_out.connect(mem3);
    match_out.connect(e3);
  }

 private:
  Selective s3{"s3"};
  Mem mem3{"mem3"};
  Equivalence e3{"e3"};
};

/// Detects the same visuals with a new taste.
class Block4 : public Part {
 public:
  In e3{"E3"}, vis{"VIS"}, s3{"S3"};
  Out is_new_out{"M4"}, late_taste_out{"D4"};

  explicit Block4(const sc_core::sc_module_name& module_name) : Part(module_name, "new taste?") {
    si4u.connect(e3);
    c4.connect(si4u);
    si4l.connect(vis);
    m4.connect(c4, si4l);
    // The visuals match before the taste does, so m4 opens briefly in every rewrite. Tau holds the
    // taste back until it has shut again.
    d4.connect(s3);
    is_new_out.connect(m4);
    late_taste_out.connect(d4);
  }

 private:
  SenseIndicator si4u{"si4u"};
  Complement c4{"c4"};
  SenseIndicator si4l{"si4l"};
  Minimum m4{"m4"};
  Delay d4{"d4", "tau", kDefaultTau};
};

/// Stores and matches a second taste.
class Block5 : public Part {
 public:
  In d4{"D4"}, m4{"M4"};
  Out stored_out{"MEM5"}, match_out{"E5"};

  explicit Block5(const sc_core::sc_module_name& module_name) : Part(module_name, "second taste") {
    s5.connect(d4, m4);
    mem5.connect(s5);
    e5.connect(inferred(mem5), inferred(s5));
    stored_out.connect(mem5);
    match_out.connect(e5);
  }

 private:
  Selective s5{"s5"};
  Mem mem5{"mem5"};
  Equivalence e5{"e5"};
};

/// Gives the larger stored taste while either one matches.
class Block6 : public Part {
 public:
  In mem3{"MEM3"}, mem5{"MEM5"}, e3{"E3"}, e5{"E5"};
  Out nv_out{"NV"};

  explicit Block6(const sc_core::sc_module_name& module_name) : Part(module_name, "larger taste") {
    stored.connect(mem3, mem5);
    matched.connect(e3, e5);
    nv.connect(stored, matched);
    nv_out.connect(nv);
  }

 private:
  Maximum stored{"stored"}, matched{"matched"};
  Selective nv{"nv"};
};

/// Learns vis * nv while writing, and offers it on D while reading.
class Block7 : public Part {
 public:
  In vis{"VIS"}, nv{"NV"};  // The visual and nonvisual match; 0 means none.
  Out w_out{"W"}, d_out{"D"};

  Block7(const sc_core::sc_module_name& module_name, std::uint16_t full_steps, bool rounds_step)
      : Part(module_name, "learn, answer"), t{"t", full_steps, rounds_step} {
    siv.connect(vis);
    sin.connect(nv);
    // Both sides match: a write. Every pulse on w steps t, a glitch included.
    p.connect(vis, nv);
    mu7.connect(siv, sin);
    w.connect(p, mu7);
    t.connect(w);
    // Only the visual side matches: a read.
    c7.connect(inferred(sin));  // The prose might mean a second pair of indicators.
    ml7.connect(inferred(siv), c7);
    d.connect(t, ml7);
    w_out.connect(w);
    d_out.connect(d);
  }

 private:
  SenseIndicator siv{"siv"}, sin{"sin"};
  Product p{"p"};
  Minimum mu7{"mu7"};
  Selective w{"w"};
  Transmittance t;
  Complement c7{"c7"};
  Minimum ml7{"ml7"};
  Selective d{"d"};
};

/// Passes NBHOOD on, unless this element took the write.
class Block8 : public Part {
 public:
  In c{"C"}, w{"W"};
  Out e_out{"E"};

  explicit Block8(const sc_core::sc_module_name& module_name) : Part(module_name, "pass NBHOOD") {
    d8.connect(c);  // Mu holds NBHOOD back until c8 knows whether the write landed here.
    si8.connect(w);
    c8.connect(si8);
    e.connect(d8, c8);
    e_out.connect(e);
  }

 private:
  Delay d8{"d8", "mu", kDefaultMu};
  SenseIndicator si8{"si8"};
  Complement c8{"c8"};
  Minimum e{"e"};
};

}  // namespace frogsim::frog
