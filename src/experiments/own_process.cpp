#include "src/experiments/own_process.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <memory>

namespace frogsim {
namespace {

/// What the child leaves for its parent, in memory that they share. It starts as zeros.
struct Reply {
  using Text = std::array<char, 2048>;

  Text kind, element, error;
  Time time;
  std::uint64_t changes;
  bool is_complete;
};

void store(std::string_view text, Reply::Text& field) { text.copy(field.data(), field.size() - 1); }

[[noreturn]] void answer(const std::function<Verdict()>& judge, Reply& reply) {
  try {
    const Verdict verdict = judge();
    store(verdict.kind, reply.kind);
    store(verdict.element, reply.element);
    reply.time = verdict.time;
    reply.changes = verdict.changes;
    reply.is_complete = true;
  } catch (const std::exception& error) {
    store(error.what(), reply.error);
  }
  _exit(0);  // The destructors on this stack belong to the parent.
}

}  // namespace

Verdict in_own_process(const std::function<Verdict()>& judge) {
  void* memory =
      mmap(nullptr, sizeof(Reply), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc{};
  const std::shared_ptr<Reply> reply{new (memory) Reply{},
                                     [](Reply* mapped) { munmap(mapped, sizeof(Reply)); }};

  const pid_t child = fork();
  if (child < 0)
    throw UserError("cannot start a process: {}; try a lower --jobs", std::strerror(errno));
  if (child == 0) answer(judge, *reply);
  waitpid(child, nullptr, 0);
  if (reply->is_complete)
    return {reply->kind.data(), reply->element.data(), reply->time, reply->changes};
  throw UserError("{}", reply->error[0] != '\0'
                            ? reply->error.data()
                            : "a run on SystemC crashed; check the design's own modules");
}

}  // namespace frogsim
