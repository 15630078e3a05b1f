#pragma once

#include <sys/mman.h>
#include <sys/types.h>

#include <functional>
#include <memory>
#include <new>
#include <type_traits>

namespace frogsim {

/// A fork of this process. It is killed when this object goes, or the thread that made it does.
class ChildProcess {
 public:
  /// The child calls `body`, and exits.
  explicit ChildProcess(const std::function<int()>& body);
  ChildProcess(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Waits for its end. True if `body` returned 0.
  bool wait();

 private:
  pid_t id_;
  /// Not told by the exit status, which is lost if this process ignores SIGCHLD.
  std::shared_ptr<bool> has_succeeded_;
};

/// A `T` that this process shares with those that it forks from now on.
template <typename T>
std::shared_ptr<T> shared_with_children() {
  static_assert(std::is_trivially_destructible_v<T>, "what it owned would not be shared");
  void* memory =
      mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc{};
  return {new (memory) T{}, [](T* mapped) { munmap(mapped, sizeof(T)); }};
}

}  // namespace frogsim
