#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tests/support/process.h"

namespace frogsim::test {

/// A JSON object, with each member as text.
using Record = std::map<std::string, std::string>;

/// What frogsim printed with --format json: its plain members, and its lists of records.
struct Report {
  int status = 0;
  Record fields;
  std::map<std::string, std::vector<Record>> lists;

  const std::vector<Record>& operator[](const std::string& list) const { return lists.at(list); }
  std::vector<std::string> column(const std::string& list, const std::string& name) const;
  /// A run's rows, without their times.
  std::vector<Record> untimed_rows() const;
  /// The kinds of its findings.
  std::set<std::string> kinds() const;
};

/// Runs frogsim with --format json. Throws if the output is not JSON.
Report report_of(const Sandbox& sandbox, const Arguments& arguments);

/// Runs `circuit` on a script or world given as text.
Report run_on(const std::string& circuit, std::string_view input,
              const Arguments& assignments = {});

}  // namespace frogsim::test
