#include "src/run/framing.h"

#include <set>
#include <tuple>

#include "src/support/text.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

/// The scope that has this full name, or else the only one whose name ends so.
std::string scope_named(const Run& run, const std::string& name) {
  std::set<std::string, std::less<>> scopes;
  const auto add_scopes_of = [&](std::string_view full_name) {
    for (auto scope = scope_of(full_name); !scope.empty() && !scopes.contains(scope);
         scope = scope_of(scope))
      scopes.emplace(scope);
  };
  if (run.nets() != nullptr) {
    for (const Net& net : run.nets()->nets()) add_scopes_of(net.name);
  }
  for (const Track& track : run.tracks()) {
    if (!track.is_label) add_scopes_of(track.name);
  }
  if (scopes.contains(name)) return name;

  const std::vector<std::string> known{scopes.begin(), scopes.end()};
  std::vector<std::string> fits;
  std::ranges::copy_if(known, std::back_inserter(fits),
                       [&](const std::string& scope) { return scope.ends_with('.' + name); });
  if (fits.size() == 1) return fits.front();
  if (fits.empty()) {
    throw UserError("--scope: no part is named {}; {}", in_quotes(name),
                    hint(name, known, "export a drawing to see the parts"));
  }
  throw UserError("--scope: {} fits {} parts, such as {} and {}; give more of the name",
                  in_quotes(name), fits.size(), fits.front(), fits.back());
}

}  // namespace

bool outranks_in_cycle(const Highlight& one, const Highlight& other) {
  const auto rank = [](const Highlight& highlight) {
    return std::tuple{highlight.interest == Highlight::kFault, highlight.is_cause,
                      highlight.interest};
  };
  return rank(one) > rank(other);
}

Framing::Framing(const Run& run, Excerpt excerpt) : run_(run), excerpt_(std::move(excerpt)) {
  const auto [from, to] = excerpt_.window;
  if (to <= from) {
    throw UserError("--to {} is not after --from {}; swap or widen them", to_string(to),
                    to_string(from));
  }
  if (from >= run.latest_end()) {
    throw UserError("--from {} is past the end of the run, which is over by {}", to_string(from),
                    to_string(run.latest_end()));
  }
  if (cycle() && (*cycle() == 0 || *cycle() > run.cycle_count())) {
    throw UserError("--cycle {} is not in the run, which has {}, counted from 1", *cycle(),
                    counted(run.cycle_count(), run.cycle_noun()));
  }
  if (cycle()) excerpt_.window = {kNever, kNever};
  if (!scope().empty()) excerpt_.scope = scope_named(run, scope());
}

std::optional<std::string> Framing::remark() const {
  const Time end = run_.outcome().simulated;
  if (end >= window().from) return std::nullopt;
  return fmt::format("the run ended at {}, before {}, so the waveform holds only its last values",
                     to_string(end),
                     cycle() ? fmt::format("{} {}", run_.cycle_noun(), *cycle()) : "--from");
}

void Framing::begin_cycle(std::size_t number, Time start) {
  cycles_begun_ = number;
  if (number == cycle()) excerpt_.window.from = start;
  if (number - 1 == cycle()) excerpt_.window.to = start;
}

void Framing::mark_sample(Time time) {
  if (cycles_begun_ == cycle()) samples_.push_back(time);
}

void Framing::nominate(const Highlight& highlight) {
  const bool is_better =
      cycle() ? cycles_begun_ == cycle() && (!best_ || outranks_in_cycle(highlight, *best_))
              : !best_ || highlight.interest > best_->interest;
  if (!is_better || !(scope().empty() || is_under(scope(), (*run_.nets())[highlight.net].name)))
    return;
  const Window visible{std::max(highlight.span.from, window().from),
                       std::min(highlight.span.to, window().to)};
  // A cycle that the window merely grazes is not what the user asked to see.
  const Time enough =
      std::min(highlight.span.to - highlight.span.from, window().to - window().from) / 2;
  if (visible.to - visible.from < enough) return;
  best_ = highlight;
  best_->span = visible;
}

}  // namespace frogsim
