#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "src/netlist/bench/netlist_file.h"
#include "src/netlist/correspondence.h"
#include "src/netlist/delay_table.h"
#include "src/run/kernel.h"
#include "src/run/testbench.h"

namespace frogsim {

/// The circuits that a Job can name.
std::vector<std::string> circuit_names();

/// Whether a setting is one of `force.`, `check.` and `waive.`; and all such keys.
bool is_force_or_check(std::string_view key);
std::vector<std::string> force_and_check_keys(const Settings& settings);

/// What to simulate.
struct Job {
  std::string circuit;
  std::optional<TextFile> input{};  ///< None runs the built-in example.
  Settings settings{};
  /// If given, this is built in place of the circuit's own modules, and `circuit` only names it.
  std::shared_ptr<const NetlistFile> netlist_file{};
  /// If given, this makes a circuit of your own, and `circuit` only names it. Its input is a script
  /// with a column for each In of the top module, or else random vectors.
  Builder build{};
  /// What its Outs should be. Left out, they are held to the netlist's own untimed function.
  Reference reference{};
  /// The files that `settings` begin with, for the commands that an experiment offers.
  std::vector<std::string> configs{};

  /// How the origin starts of each setting that the circuit or the input brings along.
  std::vector<std::string> own_origins() const {
    return {circuit + ':', input ? input->name + ':' : "built-in "};
  }
};

/// A job, elaborated on SystemC: its netlist, stimulus and settings. Cheap to copy, and safe to
/// share between threads, but making one from a Job is for one thread only.
class Design {
 public:
  explicit Design(Job job);

  const std::string& name() const { return job_->circuit; }
  const Job& job() const { return *job_; }
  const Scenario& scenario() const { return *scenario_; }
  const Netlist& netlist() const { return *netlist_; }
  const std::shared_ptr<const Netlist>& shared_netlist() const { return netlist_; }
  const Settings& settings() const { return settings_; }
  const InstanceDelays& instance_delays() const { return *instance_delays_; }
  /// For an exported netlist, how it stands to the circuit that it came from. Otherwise null.
  const Correspondence* correspondence() const { return correspondence_.get(); }
  const NetFinder& finder() const { return finder_; }

  /// Whether the user has added to what a run does or what judges it: by a force, a `check.` or
  /// `waive.` setting, an `@assert`, an `expect.` column or a timed script. Only a Simulation takes
  /// those into account, so no shortcut or proof may answer for such a design.
  bool has_forces_or_checks() const;

  /// The same circuit under another input, which must fit the same pins. It keeps the settings that
  /// the present input brought along. For any thread.
  Design with_input(TextFile input) const;
  /// Whether changing this setting changes the circuit or its input, and so needs elaboration.
  bool is_built_from(std::string_view key) const { return settings_.was_asked_for(key); }
  /// With further settings on top. For any thread, unless it is built from one of them.
  Design with(const Settings& further) const;

 private:
  void load();
  void match_instances();

  std::shared_ptr<const Job> job_;
  Settings added_;     ///< By with(), on top of the job's.
  Settings settings_;  ///< All of them, with those that the scenario read marked so.
  std::shared_ptr<const Scenario> scenario_;
  std::shared_ptr<const Netlist> netlist_;
  std::shared_ptr<const Correspondence> correspondence_;
  std::shared_ptr<const InstanceDelays> instance_delays_;
  NetFinder finder_;
};

}  // namespace frogsim
