#include "testbench/kit/verbs/tracer.h"

#include <algorithm>
#include <stdexcept>

#include "src/support/name_index.h"
#include "testbench/kit/verbs/hierarchy.h"

namespace frogsim::kit {
namespace {

/// More of a long vector than anyone would scroll through.
constexpr std::size_t kMostTracesInGroup = 100;

}  // namespace

Tracer::Tracer(sc_core::sc_module& top) : prefix_(std::string{top.name()} + '.') {
  for (Probe* probe : descendants_of<Probe>(top)) {
    samples_.clear();
    probe->sample(samples_);
    taps_.push_back({probe, traces_.size(), samples_.size()});
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      traces_.push_back(
          {probe->is_vector() ? fmt::format("{}_{}", probe->name(), i) : probe->name(),
           samples_[i]});
      audiences_.push_back({taps_.size() - 1, samples_[i]});
    }
  }
}

Tracer::~Tracer() {
  for (const Tap& tap : taps_) tap.probe->watch({});
}

void Tracer::listen(std::size_t trace, Listener listener) {
  Audience& audience = audiences_.at(trace);
  audience.listeners.push_back(std::move(listener));
  const Tap& tap = taps_[audience.tap];
  tap.probe->watch([this, &tap] { tell(tap); });
}

void Tracer::tell(const Tap& tap) {
  samples_.clear();
  tap.probe->sample(samples_);
  for (std::size_t i = 0; i < std::min(samples_.size(), tap.trace_count); ++i) {
    Audience& audience = audiences_[tap.first_trace + i];
    if (audience.latest == samples_[i]) continue;
    audience.latest = std::move(samples_[i]);
    for (const Listener& listener : audience.listeners) listener(now(), audience.latest);
  }
}

std::vector<TraceGroup> Tracer::groups(const Layout& layout) const {
  std::vector<std::string_view> names;
  for (const Track& trace : traces_) names.emplace_back(trace.name);
  NameIndex index{std::move(names)};
  std::vector<TraceGroup> groups;
  for (const auto& [title, patterns, as_digits] : layout.groups) {
    TraceGroup& group = groups.emplace_back(TraceGroup{title, {}});
    for (const std::string& pattern : patterns) {
      const std::vector<std::size_t> matches = index.select(prefix_ + pattern).positions;
      if (matches.empty()) throw std::logic_error("the layout names no trace with " + pattern);
      for (const std::size_t i : matches)
        group.traces.push_back(trace_of(traces_[i], net_at(i), as_digits));
    }
    if (group.traces.size() <= kMostTracesInGroup) continue;
    group.traces.resize(kMostTracesInGroup);
    group.title += fmt::format(", the first {}", kMostTracesInGroup);
  }
  return groups;
}

std::uint64_t Tracer::change_count() const {
  std::uint64_t count = 0;
  for (const Tap& tap : taps_) count += tap.probe->change_count();
  return count;
}

}  // namespace frogsim::kit
