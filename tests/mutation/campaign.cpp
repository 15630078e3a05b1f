#include "tests/mutation/campaign.h"

#include <fmt/format.h>

#include <chrono>
#include <stdexcept>

#include "tests/mutation/judge.h"
#include "tests/mutation/mutator.h"
#include "tests/support/report.h"

namespace frogsim::test {

Campaign run_campaign(const std::string& circuit, std::uint64_t first_seed, std::size_t count,
                      std::size_t tries) {
  const Sandbox sandbox;
  sandbox.frogsim({"export", circuit, "-o", "x.bench"});
  if (can_be_broken(circuit, sandbox.read("x.bench"), tries))
    throw std::logic_error("the judge's inputs are not legal for " + circuit);
  const Mutator mutator{sandbox.read("x.bench")};

  Campaign campaign;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    const Mutant mutant = mutator.mutant(seed);
    const bool is_broken = can_be_broken(circuit, mutant.text, tries);
    const auto described = [&](std::string_view what) {
      return fmt::format("{}, seed {}: {}", what, seed, mutant.edits);
    };
    const auto start = std::chrono::steady_clock::now();
    const Report report =
        report_of(sandbox, {"verify", sandbox.write("mutant.bench", mutant.text)});
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    campaign.longest_seconds = std::max(campaign.longest_seconds, taken.count());
    campaign.judged_broken += is_broken ? 1 : 0;
    if (report.status == 1) {
      ++campaign.failed;
      for (std::string command : report.column("findings", "command")) {
        command.replace(0, std::string_view{"frogsim explain"}.size(), "frogsim run");
        if (sandbox.shell(command).status != 1) campaign.faults.push_back(described("no replay"));
      }
    } else if (report.status == 3) {
      ++campaign.undecided;
      campaign.undecided_edits.push_back(described(is_broken ? "broken" : "unbroken"));
    } else {
      ++campaign.passed;
      if (is_broken || report.status != 0) campaign.faults.push_back(described("escaped"));
    }
  }
  return campaign;
}

}  // namespace frogsim::test
