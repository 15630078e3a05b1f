#pragma once

// The verbs, for a machine with its own signal types.

#include <span>

#include "src/cli/inquiry.h"
#include "testbench/kit/machine.h"

namespace frogsim::cli {

bool takes_machines(const std::string& verb);

/// Each throws if the verb, or one of the options `given`, is only for the other kind of circuit.
void require_sense_for_machine(const std::string& name, const std::string& verb,
                               std::span<const std::string> given);
void require_sense_for_netlist(const std::string& name, const std::string& verb,
                               std::span<const std::string> given);

kit::Setup setup_of(const kit::Machine& machine, const CommonOptions& options);

ExitStatus run_machine(const kit::Machine& machine, const RunOptions& options);
ExitStatus export_machine(const kit::Machine& machine, const ExportOptions& options);
ExitStatus verify_machine(const kit::Machine& machine, const InquiryOptions& options);
ExitStatus sweep_machine(const kit::Machine& machine, const InquiryOptions& options);

}  // namespace frogsim::cli
