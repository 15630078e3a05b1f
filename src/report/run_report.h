#pragma once

#include <optional>
#include <span>
#include <string>

#include "src/report/recording.h"

namespace frogsim {

/// The page of `run --report`, for any circuit or machine.
class RunReport {
 public:
  /// Call before the first step.
  RunReport(Run& run, const Excerpt& excerpt) : run_(run), recording_(run, excerpt) {}

  void add_row(const Row& row) { recording_.add_row(row); }
  /// Call once the run is over. `tables` follow the viewer.
  std::string html(std::span<const Table> tables, const Provenance& provenance);

  /// After html(): which part of the run it holds and how to get another, unless it holds it all.
  std::optional<std::string> extent() const;
  /// Whether that part is less than was asked for.
  bool is_cut_short() const { return recording_.has_shrunk(); }

 private:
  Run& run_;
  Recording recording_;
};

}  // namespace frogsim
