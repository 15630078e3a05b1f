#include "testbench/frog/checking/glitch_notes.h"

#include <fmt/format.h>

namespace frogsim::frog {
namespace {

std::string span_of(const Pulses& pulses, Time origin) {
  const std::string from = "from " + to_string(pulses.first_rise - origin);
  return pulses.first_fall == kNever ? from : from + " to " + to_string(pulses.first_fall - origin);
}

}  // namespace

void take_notes(const ChainProbe& chain, const Activity& activity, const CycleTimes& times,
                const std::string& during, Findings& findings) {
  bool written_upstream = false;
  for (std::size_t i = 0; i < chain.elements.size(); ++i) {
    const reference::TStar& model = chain.model->elements()[i];
    if (!model.is_written()) continue;
    const auto note = [&](std::string_view kind, Time time, const char* part, auto describe) {
      findings.note(kind,
                    [&] { return Finding{{}, time, model.name + part, describe(), {}, during}; });
    };

    if (const Pulses& d = activity.at(chain.elements[i].d); d.rises > 0) {
      note("d-glitch", d.first_rise, ".block7.d", [&] {
        return fmt::format(
            "D pulses {} into a write, while the visuals match and the taste does not. Harmless.",
            span_of(d, times.rise));
      });
    }
    if (const Pulses& e = activity.at(chain.elements[i].e); e.rises > 0) {
      note("e-glitch", e.first_rise, ".block8.e", [&] {
        return e.first_rise >= times.sample
                   ? fmt::format(
                         "E pulses {} after a write ends, as NBHOOD drains from mu. Harmless.",
                         span_of(e, times.sample))
                   : fmt::format("E pulses {} into a write, but no element took a duplicate.",
                                 span_of(e, times.rise));
      });
    }
    if (written_upstream) {
      note("two-matches", times.sample, "", [] {
        return "an earlier element of this chain matched too, so both stepped. Stored visuals can "
               "be under 0.1 apart.";
      });
    }
    if (!chain.model->had_nbhood()) {
      note("rewrite-without-nbhood", times.sample, "", [] {
        return "it took a write with NBHOOD at 0, since NBHOOD only chooses among empty elements.";
      });
    }
    written_upstream = true;
  }
}

}  // namespace frogsim::frog
