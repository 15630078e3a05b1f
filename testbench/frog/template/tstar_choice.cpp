#include "testbench/frog/template/tstar_choice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <map>
#include <mutex>

#include "src/netlist/bench/netlist_file.h"
#include "src/support/text.h"
#include "testbench/examples/embedded.h"

namespace frogsim::frog {
namespace {

constexpr std::string_view kNetlistKey = "tstar.netlist";
constexpr std::string_view kThesis = "thesis";
constexpr std::string_view kRepaired = "repaired";

std::shared_ptr<const TStarTemplate> repaired_template() {
  static const auto kTemplate =
      std::make_shared<const TStarTemplate>(read_template(built_in_example("repaired.bench")));
  return kTemplate;
}

Settings assertions_of(const TStarTemplate& source) {
  Settings settings;
  for (const auto& [glob, line] : source.assertions)
    settings.add({std::string{kAssertPrefix} + glob, {"0"}, source.file.at_line(line)});
  return settings;
}

/// A verb loads a design again for each script that it tries. They must all have one wiring, even
/// if the file is a pipe or is being edited, so it is read once for as long as any design uses it.
std::shared_ptr<const TStarTemplate> template_named(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<const TStarTemplate>> in_use;
  const std::scoped_lock lock{mutex};
  std::shared_ptr<const TStarTemplate> known = in_use[name].lock();
  if (known) return known;
  if (std::error_code ignored; !std::filesystem::exists(name, ignored)) {
    throw UserError("there is no file {}; give {}, {}, or a file from \"export tstar --template\"",
                    in_quotes(name), kThesis, kRepaired);
  }
  in_use[name] = known = std::make_shared<const TStarTemplate>(read_template(read_text_file(name)));
  return known;
}

}  // namespace

TStarChoice TStarChoice::read(Settings& settings, bool is_for_export) {
  TStarChoice choice;
  if (const Settings::Entry* entry = settings.latest_of({std::string{kNetlistKey}})) {
    if (is_for_export && lower_case(entry->origin).find(".bench:") == std::string::npos) {
      throw UserError("{}: an export has its own wiring; name a built-in circuit instead",
                      entry->where());
    }
    Settings::parse_entry(*entry, [&](std::string_view name) {
      if (lower_case(name) == kThesis) return;
      choice.is_users = lower_case(name) != kRepaired;
      choice.source = choice.is_users ? template_named(std::string{name}) : repaired_template();
      choice.repairs = choice.source->repairs;
    });
  }
  if (choice.source) settings.put_under(assertions_of(*choice.source));
  const std::vector<reference::Repairs> listed = settings.get_list("tstar.repairs", parse_repairs);
  if (!listed.empty()) choice.repairs = {};
  for (const reference::Repairs& some : listed) choice.repairs.add(some);
  return choice;
}

std::vector<std::string> TStarChoice::assignments() const {
  std::vector<std::string_view> names;
  std::ranges::copy_if(reference::kFaultNames, std::back_inserter(names),
                       [this](std::string_view name) { return repairs.has(name); });
  const std::string listed = fmt::format(
      "tstar.repairs={}", names.empty() ? "none" : fmt::to_string(fmt::join(names, ",")));
  if (!source || is_users) return repairs.any() ? std::vector{listed} : std::vector<std::string>{};
  std::vector assignments{fmt::format("{}={}", kNetlistKey, kRepaired)};
  if (repairs != source->repairs) assignments.push_back(listed);
  return assignments;
}

}  // namespace frogsim::frog
