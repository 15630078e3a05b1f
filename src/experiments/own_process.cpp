#include "src/experiments/own_process.h"

#include <array>

#include "src/experiments/child_process.h"

namespace frogsim {
namespace {

/// What the child leaves for its parent, in memory that they share. It starts as zeros.
struct Reply {
  using Text = std::array<char, 2048>;

  Text kind, element, error;
  Time time;
  std::uint64_t changes;
};

void store(std::string_view text, Reply::Text& field) { text.copy(field.data(), field.size() - 1); }

int answer(const std::function<Verdict()>& judge, Reply& reply) {
  try {
    const Verdict verdict = judge();
    store(verdict.kind, reply.kind);
    store(verdict.element, reply.element);
    reply.time = verdict.time;
    reply.changes = verdict.changes;
    return 0;
  } catch (const std::exception& error) {
    store(error.what(), reply.error);
    return 1;
  }
}

}  // namespace

Verdict in_own_process(const std::function<Verdict()>& judge) {
  const auto reply = shared_with_children<Reply>();
  if (ChildProcess{[&] { return answer(judge, *reply); }}.wait())
    return {reply->kind.data(), reply->element.data(), reply->time, reply->changes};
  throw UserError("{}", reply->error[0] != '\0'
                            ? reply->error.data()
                            : "a run on SystemC crashed; check the design's own modules");
}

}  // namespace frogsim
