#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "testbench/kit/machine.h"
#include "testbench/kit/requirement.h"

namespace frogsim::kit {

/// Where an acceptance item makes its runs, and records what they showed.
class Lab {
 public:
  virtual ~Lab() = default;

  /// The user's settings, with these KEY=VALUE on top. Set its `input` to run another file.
  virtual Setup setup(const std::vector<std::string>& assignments) const = 0;
  /// `work(0)`, `work(1)`... on all cores. Each runs in another process, so only what it returns
  /// comes back. No OnKernel may be alive meanwhile.
  virtual std::vector<Figures> in_parallel(std::size_t count,
                                           const std::function<Figures(std::size_t)>& work) = 0;
  /// Whole runs with `count` seeds in a row, from the `seed` setting on.
  std::vector<Figures> over_seeds(std::size_t count, const std::vector<std::string>& assignments) {
    const Loaded loaded = setup(assignments).load();
    return in_parallel(
        count, [&](std::size_t i) { return measure(*loaded.make(loaded.seed + i, Monitor{})); });
  }

  void expect(const std::string& what, double measured, const Requirement& requirement,
              Claim claim = kOurs) {
    record(what, figure_text(measured), requirement.text, requirement.is_met_by(measured), claim);
  }
  void expect_text(const std::string& what, const std::string& measured,
                   const std::string& required, Claim claim = kOurs) {
    record(what, measured, required, measured == required, claim);
  }
  /// A claim of the source that we have no way to test.
  void skip(const std::string& what, const std::string& why) {
    record(what, "", '(' + why + ')', std::nullopt, kSource);
  }
  /// A figure that need not hold, beside the one to compare it with.
  void note(const std::string& what, double measured, double reference) {
    record(what, figure_text(measured), "(reference " + figure_text(reference) + ')', std::nullopt,
           std::nullopt);
  }

 protected:
  /// A note has no `claim`. It and a skipped claim have no `holds`.
  virtual void record(const std::string& what, const std::string& measured,
                      const std::string& required, std::optional<bool> holds,
                      std::optional<Claim> claim) = 0;
};

}  // namespace frogsim::kit
