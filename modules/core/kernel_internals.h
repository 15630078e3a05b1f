#pragma once

// All that frogsim asks of SystemC beyond IEEE 1666. It holds for Accellera's 2.3.4 and 3.0.

#include <cstdint>
#include <memory>

namespace frogsim::kernel_internals {

/// Names the current update phase.
std::uint64_t change_stamp();

/// Whether the update phase just gone was that one.
bool was_last_update(std::uint64_t stamp);

/// Whether a trace file or a stage callback looks at values between deltas or time steps.
bool is_traced();

/// Whether any process exists, other than `own_count` of the caller's.
bool has_other_processes(std::size_t own_count);

/// The kernel searches its list of modules from the front, and fills a gap from the back. So once a
/// place at the front is free, modules that go last to first are each found at once. Without that,
/// taking a design down costs the square of its size. Call this before building one, and drop what
/// it gives before taking it down.
std::shared_ptr<void> reserve_first_places();

/// Makes time 0 again, for another elaboration. Objects that still exist stay valid, but are no
/// longer simulated.
void restart();

}  // namespace frogsim::kernel_internals
