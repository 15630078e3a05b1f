#include "src/run/design.h"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <systemc>
#include <utility>

#include "src/config/release.h"
#include "src/netlist/bench/split_gates.h"
#include "src/run/cycles/netlist_scenario.h"
#include "src/run/cycles/script.h"
#include "src/run/kernel.h"
#include "src/run/netlist_module.h"
#include "src/support/text.h"

namespace frogsim {
namespace {

constexpr std::array kForceAndCheckPrefixes{"force.", "check.", "waive."};

const Circuit* find_circuit(std::string_view name) {
  const std::span<const Circuit> circuits = known_circuits();
  const auto circuit = std::ranges::find(circuits, lower_case(name), &Circuit::name);
  return circuit == circuits.end() ? nullptr : &*circuit;
}

/// Other wiring, under a scenario's testbench.
class Rewired final : public Scenario {
 public:
  Rewired(Builder build, std::unique_ptr<Scenario> original)
      : build_(std::move(build)), original_(std::move(original)) {}

  std::unique_ptr<sc_core::sc_module> build() const override { return build_(); }
  std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                       Settings& settings) const override {
    return original_->testbench(context, settings);
  }
  Proof prove(const ProofContext& context) const override { return original_->prove(context); }
  std::vector<TextFile> suite() const override { return original_->suite(); }
  const Scenario& original() const { return *original_; }
  std::vector<std::string> shape() const override { return original_->shape(); }
  const Script* script() const override { return original_->script(); }
  std::vector<std::string> finding_kinds() const override { return original_->finding_kinds(); }

 private:
  Builder build_;
  std::unique_ptr<Scenario> original_;
};

Job as_its_release_built_it(Job job) {
  if (is_as_in_earlier_release(job.settings) && job.netlist_file)
    job.netlist_file =
        std::make_shared<const NetlistFile>(read_bench(with_gates_split(job.netlist_file->source)));
  return job;
}

std::unique_ptr<Scenario> load_scenario(const Job& job, Settings& settings) {
  const NetlistFile* file = job.netlist_file.get();
  if (file == nullptr) {
    if (const Circuit* circuit = find_circuit(job.circuit))
      return circuit->load(job.input, settings, nullptr);
    throw UserError("unknown circuit {}; use one of {}, or a .bench file", in_quotes(job.circuit),
                    fmt::join(circuit_names(), ", "));
  }
  // As a plain netlist it would be held only to its own function, and so pass however it is wired.
  if (find_circuit(file->unexplained_scope) != nullptr) {
    throw UserError(
        "{0}: every input is inside {1}, as in an export, but no comment says which circuit this "
        "is; add the line \"# @circuit {1}\" to check it as that, or \"# @top {1}\" to run it as a "
        "plain netlist",
        job.circuit, file->unexplained_scope);
  }
  settings.put_under(file->settings);
  const Builder build = [shared = job.netlist_file] { return build_from(shared->netlist); };
  if (file->circuit.empty())
    return std::make_unique<Rewired>(build, netlist_scenario(file->netlist, job.input, settings));
  const Circuit* circuit = find_circuit(file->circuit);
  if (circuit == nullptr) {
    throw UserError("{}: @circuit {} is unknown; use one of {}", job.circuit,
                    in_quotes(file->circuit), fmt::join(circuit_names(), ", "));
  }
  return std::make_unique<Rewired>(build, circuit->load(job.input, settings, &file->netlist));
}

}  // namespace

std::vector<Circuit>& known_circuits() {
  static std::vector<Circuit> circuits;
  return circuits;
}

std::vector<std::string> circuit_names() {
  std::vector<std::string> names;
  for (const Circuit& circuit : known_circuits()) names.emplace_back(circuit.name);
  return names;
}

Design::Design(Job job)
    : job_(std::make_shared<const Job>(as_its_release_built_it(std::move(job)))) {
  if (job_->reference && !job_->build)
    throw UserError("{}: a reference is for a circuit of your own; give `build` too", name());
  // A circuit of the user's own has to be built before its ports are known.
  if (job_->build) netlist_ = elaborate(job_->build);
  load();
  // First, so that the kernel is left holding the design that will run.
  const std::shared_ptr<const Netlist> original =
      job_->netlist_file && !job_->netlist_file->circuit.empty() ? elaborate([this] {
        return dynamic_cast<const Rewired&>(*scenario_).original().build();
      })
                                                                 : nullptr;
  if (!netlist_) netlist_ = elaborate([this] { return scenario_->build(); });
  match_instances();
  if (original) correspondence_ = std::make_shared<const Correspondence>(original, netlist_);
  finder_ = [netlist = netlist_, correspondence = correspondence_](std::string_view name) {
    return correspondence ? correspondence->find(name) : netlist->find(name);
  };
}

void Design::load() {
  settings_ = job_->settings;
  settings_.add_all(added_);
  // Under another input too it counts as read, and so stays in any command that is offered.
  is_as_in_earlier_release(settings_);
  scenario_ = !job_->build ? load_scenario(*job_, settings_)
                           : std::make_unique<Rewired>(
                                 job_->build, own_circuit_scenario(*netlist_, job_->reference,
                                                                   job_->input, settings_));
}

void Design::match_instances() {
  instance_delays_ =
      std::make_shared<const InstanceDelays>(read_instance_delays(*netlist_, settings_));
}

bool is_force_or_check(std::string_view key) {
  return std::ranges::any_of(
      kForceAndCheckPrefixes,
      [folded = lower_case(key)](std::string_view prefix) { return folded.starts_with(prefix); });
}

std::vector<std::string> force_and_check_keys(const Settings& settings) {
  std::vector<std::string> keys;
  for (const std::string_view prefix : kForceAndCheckPrefixes)
    std::ranges::move(settings.keys_under(prefix), std::back_inserter(keys));
  return keys;
}

bool Design::has_forces_or_checks() const {
  const Script* script = scenario_->script();
  return (script != nullptr && (script->is_timed() || !script->expectations.empty())) ||
         !force_and_check_keys(settings_).empty();
}

Design Design::with_input(TextFile input) const {
  Design other = *this;
  other.added_ = {};
  // Not from a copy of the job, whose present input may be long.
  other.job_ = std::make_shared<const Job>(Job{job_->circuit, std::move(input), settings_.on_loan(),
                                               job_->netlist_file, job_->build, job_->reference,
                                               job_->configs});
  other.load();
  other.match_instances();
  return other;
}

Design Design::with(const Settings& further) const {
  if (std::ranges::any_of(further.entries(), [this](const Settings::Entry& entry) {
        return is_built_from(entry.key);
      })) {
    Job job = *job_;
    job.settings.add_all(added_);
    job.settings.add_all(further);
    return Design{std::move(job)};
  }
  Design other = *this;
  other.added_.add_all(further);
  other.settings_.add_all(further);
  if (!further.keys_under(kInstancePrefix).empty()) other.match_instances();
  return other;
}

}  // namespace frogsim
