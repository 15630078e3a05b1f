#include "src/experiments/netlist_diff.h"
#include "src/run/templated.h"

#include <algorithm>

namespace frogsim {
namespace {

/// When two nets' waveforms first differ within `window`, counting a difference that they enter it
/// with.
Time parting(const History& ours, NetId our_net, const History& theirs, NetId their_net,
             Window window) {
  if (ours.value(our_net, window.from) != theirs.value(their_net, window.from)) return window.from;
  const std::span<const Event> a = ours.of(our_net, window);
  const std::span<const Event> b = theirs.of(their_net, window);
  const auto [in_a, in_b] = std::ranges::mismatch(
      a, b, [](const Event& x, const Event& y) { return x.time == y.time && x.value == y.value; });
  return std::min(in_a == a.end() ? kNever : in_a->time, in_b == b.end() ? kNever : in_b->time);
}

}  // namespace

std::string name_of(const Edit& edit, const Design& design) {
  if (!edit.port.empty()) return edit.port;
  return edit.now ? design.netlist()[*edit.now].name
                  : design.correspondence()->original()[edit.was.value()].name;
}

Table edits_of(const Design& design) {
  Table table{"edits",
              "Elements that differ from the built-in circuit",
              text_columns({"element", "is", "was"}),
              {}};
  for (const Edit& edit : design.correspondence()->edits()) {
    const auto wiring = [&](const Netlist& netlist, std::optional<NetId> net) {
      if (!net) return std::string{};
      return edit.port.empty() ? wiring_of(netlist, *net) : netlist[*net].name;
    };
    table.rows.push_back({name_of(edit, design), wiring(design.netlist(), edit.now),
                          wiring(design.correspondence()->original(), edit.was)});
  }
  return table;
}

Table template_edits_of(const Design& design) {
  const auto* templated = dynamic_cast<const Templated*>(&design.scenario());
  return templated != nullptr ? templated->template_edits() : Table{"edits", {}, {}, {}};
}

std::optional<Design> original_of(const Design& design) {
  const auto& file = design.job().netlist_file;
  if (!file || file->circuit.empty()) return std::nullopt;
  return Design{Job{file->circuit, design.job().input, design.settings().on_loan()}};
}

void blame_edits(Answer& answer, const Design& original, const Simulation& edited,
                 const History& history, Window step) {
  Simulation baseline{original, EngineKind::kFast};
  History expected{original.netlist()};
  baseline.engine().add_sink(expected);
  while (baseline.outcome().steps < edited.outcome().steps && baseline.step()) {
  }

  Table table = edits_of(edited.design());
  table.columns.push_back({"differs_from", Column::Type::kTime});
  std::pair<Time, std::string> first{kNever, ""};
  auto row = table.rows.begin();
  for (const Edit& edit : edited.design().correspondence()->edits()) {
    const auto parts = [&](Window window) {
      return edit.now && edit.was ? parting(history, *edit.now, expected, *edit.was, window)
                                  : kNever;
    };
    // An edit that has been harmless for many cycles is less to blame than one that shows in this
    // one.
    Time time = parts(step);
    if (time == kNever) time = parts({Time{}, step.from});
    Cell& cell = row++->emplace_back();
    if (time != kNever) cell = time;
    const Time rank = time < step.from ? step.to + time : time;
    if (rank < first.first) first = {rank, name_of(edit, edited.design())};
  }
  answer.tables.push_back(std::move(table));
  if (first.first == kNever || !baseline.outcome().findings.ok()) return;
  answer.lead += fmt::format(
      "The built-in circuit passes here. The first edited element to behave differently is {}.\n\n",
      first.second);
  answer.facts.emplace_back("culprit", first.second);
  answer.conclusion = fmt::format("Try: check the wiring of {}\n", first.second);
}

}  // namespace frogsim
