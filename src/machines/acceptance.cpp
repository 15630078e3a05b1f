#include "src/machines/acceptance.h"

#include "src/formats/text.h"
#include "src/machines/forked.h"
#include "testbench/kit/lab.h"

namespace frogsim::kit {
namespace {

/// Leaves an item whose runs were cut short, so that it judges nothing by a part of them.
struct Interruption {};

class Examiner final : public Lab {
 public:
  Examiner(const Setup& setup, Monitor& monitor) : setup_(setup), monitor_(monitor) {}

  void examine(const AcceptanceItem& item) {
    if (monitor_.should_stop()) throw Interruption{};
    item_ = item.name;
    item.check(*this);
  }

  Answer answer(bool is_whole) const {
    const bool ok = failures_ == 0;
    const char* verdict = ok ? "PASS" : "FAIL";
    return {.title = "Acceptance of " + setup_.machine.name,
            .tables = {table_},
            .conclusion = fmt::format("{}: {} meets {} of {}.\n",
                                      is_whole ? verdict : "INTERRUPTED", setup_.machine.name,
                                      checks_ - failures_, counted(checks_, "requirement")),
            .facts = {{"requirements", count_cell(checks_)}, {"failures", count_cell(failures_)}},
            .ok = ok && is_whole};
  }

  Setup setup(const std::vector<std::string>& assignments) const override {
    return setup_.with(assignments, "verify");
  }

  std::vector<Figures> in_parallel(std::size_t count,
                                   const std::function<Figures(std::size_t)>& work) override {
    std::vector<Figures> results(count);
    monitor_.begin(count, item_ + ": run");
    for_each_forked(count, monitor_, work,
                    [&](std::size_t i, Figures figures) { results[i] = std::move(figures); });
    if (monitor_.should_stop()) throw Interruption{};
    return results;
  }

 private:
  void record(const std::string& what, const std::string& measured, const std::string& required,
              std::optional<bool> holds) override {
    std::string result = "note";
    if (holds) {
      result = *holds ? "pass" : "FAIL";
      ++checks_;
      if (!*holds) ++failures_;
    }
    table_.rows.push_back({result, item_, what, measured, required});
  }

  const Setup& setup_;
  Monitor& monitor_;
  std::string item_;
  Table table_{"checks",
               "Acceptance",
               text_columns({"result", "item", "figure", "measured", "required"}),
               {}};
  std::size_t checks_ = 0, failures_ = 0;
};

}  // namespace

Answer verify(const Setup& setup, std::span<const AcceptanceItem> items, Monitor& monitor) {
  setup.load();
  Examiner examiner{setup, monitor};
  try {
    for (const AcceptanceItem& item : items) examiner.examine(item);
  } catch (const Interruption&) {
    return examiner.answer(/*is_whole=*/false);
  }
  return examiner.answer(/*is_whole=*/true);
}

}  // namespace frogsim::kit
