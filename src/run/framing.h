#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/run/run.h"

namespace frogsim {

/// Which part of a run to keep, and where to open it.
struct Excerpt {
  Window window{};
  std::optional<std::size_t> cycle{};  ///< From 1. It takes the place of the window.
  std::string scope{};                 ///< Empty for wherever there is most to see.
};

/// Whether a nomination is to be preferred to another of the same cycle.
bool outranks_in_cycle(const Highlight& one, const Highlight& other);

/// Follows a run, to find the times of an excerpt and the best place in it to open on.
class Framing {
 public:
  /// Throws for an empty window, and for a time, a cycle or a scope that the run cannot have.
  Framing(const Run& run, Excerpt excerpt);

  /// A cycle's has not started, and has no end, until the run gets that far.
  const Window& window() const { return excerpt_.window; }
  const std::optional<std::size_t>& cycle() const { return excerpt_.cycle; }
  /// By its full name.
  const std::string& scope() const { return excerpt_.scope; }
  /// Within the window and the scope.
  const std::optional<Highlight>& highlight() const { return best_; }
  /// Those of the chosen cycle.
  const std::vector<Time>& samples() const { return samples_; }
  /// For the user, if the run was over before the window.
  std::optional<std::string> remark() const;

  void begin_cycle(std::size_t number, Time start);
  void mark_sample(Time time);
  void nominate(const Highlight& highlight);

 private:
  const Run& run_;
  Excerpt excerpt_;
  std::size_t cycles_begun_ = 0;
  std::optional<Highlight> best_;
  std::vector<Time> samples_;
};

}  // namespace frogsim
