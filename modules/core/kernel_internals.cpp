#include "modules/core/kernel_internals.h"

#include <algorithm>
#include <string_view>
#include <systemc>
#include <utility>
#include <vector>

#include <sysc/kernel/sc_cor.h>
#include <sysc/kernel/sc_process.h>
#if SC_VERSION_MAJOR >= 3
#include <sysc/kernel/sc_stage_callback_registry.h>
#endif

namespace frogsim::kernel_internals {

using sc_core::sc_get_curr_simcontext;
using sc_core::sc_simcontext;

// The kernel has no way to ask what is traced. An explicit instantiation may name a private member,
// which lets these friends read it.
bool has_trace_files(const sc_simcontext& kernel);
template <auto kFiles>
struct TraceFileAccess {
  friend bool has_trace_files(const sc_simcontext& kernel) { return !(kernel.*kFiles).empty(); }
};
template struct TraceFileAccess<&sc_simcontext::m_trace_files>;

bool has_stage_callbacks(sc_simcontext& kernel);
#if SC_VERSION_MAJOR >= 3
template <auto kCallbacks>
struct StageCallbackAccess {
  friend bool has_stage_callbacks(sc_simcontext& kernel) {
    return !(kernel.get_stage_cb_registry()->*kCallbacks).empty();
  }
};
template struct StageCallbackAccess<&sc_core::sc_stage_callback_registry::m_cb_vec>;
#else
bool has_stage_callbacks(sc_simcontext& /*kernel*/) { return false; }
#endif

std::uint64_t change_stamp() { return sc_get_curr_simcontext()->change_stamp(); }

bool was_last_update(std::uint64_t stamp) {
  return sc_get_curr_simcontext()->event_occurred(stamp);
}

bool is_traced() {
  sc_simcontext& kernel = *sc_get_curr_simcontext();
  return has_trace_files(kernel) || has_stage_callbacks(kernel);
}

// Processes are numbered as they are made, which spares a walk through the whole design.
int processes_made(const sc_simcontext& kernel);
template <auto kLastNumber>
struct ProcessCountAccess {
  friend int processes_made(const sc_simcontext& kernel) { return kernel.*kLastNumber + 1; }
};
template struct ProcessCountAccess<&sc_simcontext::m_next_proc_id>;

bool has_other_processes(std::size_t own_count) {
  constexpr std::size_t kHeadsOfTheKernelsQueues = 2;
  return static_cast<std::size_t>(processes_made(*sc_get_curr_simcontext())) >
         own_count + kHeadsOfTheKernelsQueues;
}

std::shared_ptr<void> reserve_first_places() {
  struct Place : sc_core::sc_module {
    explicit Place(const sc_core::sc_module_name& module_name) : sc_module(module_name) {}
  };
  // Two, since the first gap goes to a module of the kernel's own.
  struct Places {
    std::unique_ptr<Place> first = std::make_unique<Place>("frogsim_place1");
    std::unique_ptr<Place> second = std::make_unique<Place>("frogsim_place2");
    ~Places() { first.reset(); }
  };
  return std::make_shared<Places>();
}

// SystemC 3.0 frees its coroutine package before the threads, whose destructors still call it.
void reset_keeping_coroutines(sc_simcontext& kernel);
template <auto kPackage>
struct CoroutineAccess {
  friend void reset_keeping_coroutines(sc_simcontext& kernel) {
    const std::unique_ptr<sc_core::sc_cor_pkg> package{std::exchange(kernel.*kPackage, nullptr)};
    kernel.reset();
  }
};
template struct CoroutineAccess<&sc_simcontext::m_cor_pkg>;

void restart() {
  // The kernel owns the processes of modules that have gone, and those of our scheduler.
  const auto is_the_kernels = [](sc_core::sc_object* object) {
    const std::string_view name = object->name();
    return sc_core::sc_process_handle{object}.valid() &&
           (name.find('.') != std::string_view::npos || name.starts_with("frogsim_"));
  };
  if (std::ranges::all_of(sc_core::sc_get_top_level_objects(), is_the_kernels) &&
      sc_core::sc_get_top_level_events().empty() && !is_traced())
    return reset_keeping_coroutines(*sc_get_curr_simcontext());
  // A reset would free what those objects point to, so that kernel is kept for them.
  static auto* const abandoned = new std::vector<sc_simcontext*>;
  abandoned->push_back(sc_get_curr_simcontext());
  sc_core::sc_curr_simcontext = sc_core::sc_default_global_context = new sc_simcontext;
}

}  // namespace frogsim::kernel_internals
