#include "tests/fuzz/targets.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "src/config/csv_reader.h"
#include "src/config/toml_reader.h"
#include "src/experiments/batch/batch_results.h"
#include "src/experiments/batch/grid.h"
#include "src/experiments/batch/shards.h"
#include "src/netlist/forces.h"
#include "src/run/cycles/netlist_scenario.h"
#include "src/run/cycles/script.h"
#include "src/run/net_checks.h"
#include "src/support/lines.h"
#include "src/support/name_index.h"
#include "src/support/quantities.h"
#include "src/support/text.h"
#include "testbench/art2/pattern_file.h"
#include "testbench/examples/embedded.h"
#include "testbench/frog/template/tstar_template.h"

namespace frogsim::fuzz {
namespace {

using Texts = std::vector<std::string>;

constexpr const char* kNetlist = R"(# @top n
# @set delay.gates=2ns
# @scope n.s a caption
# @alias s.in 1
INPUT(1, b)
OUTPUT(y)  # @port out
OUTPUT(s.d)
s.d = DELAY[mu=8ns](1)
s.t = T[8](s.d);
k = DECAY[0.0005](s.t, 1, b)  # @inferred 2
y = XNOR(k, b, s.t)
# @assert k
)";

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

using Reader = void (*)(const std::string&);

/// Gives the text to each reader. Throws only if all of them refuse it.
void read_with_each(const std::string& text, std::initializer_list<Reader> readers) {
  bool was_read = false;
  for (const Reader read : readers) {
    try {
      read(text);
      was_read = true;
    } catch (const UserError&) {
    }
  }
  if (!was_read) throw UserError("no reader takes it");
}

const Netlist& small_netlist() {
  static const NetlistFile kFile = read_bench({"n.bench", kNetlist});
  return kFile.netlist;
}

void read_quantity(const std::string& text) {
  using Text = const std::string&;
  read_with_each(
      text,
      {[](Text t) {
         require(parse_value(to_string(parse_value(t))) == parse_value(t),
                 "a value prints exactly");
       },
       [](Text t) { require(parse_percentage(t) <= kOne, "a percentage is at most 100"); },
       [](Text t) {
         require(std::abs(parse_whole(t, -9999, 9999)) <= 9999, "a count is in range");
       },
       [](Text t) { require(std::abs(parse_real(t, -1e9, 1e9)) <= 1e9, "a real is in range"); },
       [](Text t) { parse_seed(t); },
       [](Text t) {
         require(std::chrono::abs(parse_offset(t)) <= kLongestSetting, "an offset is in range");
       },
       [](Text t) { require(parse_moment(t) >= Time::zero(), "a moment is not negative"); },
       [](Text t) { parse_duration(with_decimal_point(t, sure_decimal_mark(t))); }});
}

void read_table(const std::string& text) {
  std::size_t width = 0;
  read_csv({"in", text},
           {{"op", "a1", "b", "comment"},
            [](std::string_view cell) { return number_in(cell).has_value(); },
            [](const std::string& column) { return column == "comment"; }},
           [&](const CsvRow& row) {
             if (width == 0) width = row.cells.size();
             require(row.cells.size() == width, "every row is as wide as the header");
           });
}

void load(std::string_view circuit, const std::string& text) {
  Settings settings;
  std::ranges::find(known_circuits(), circuit, &Circuit::name)
      ->load(TextFile{"in", text}, settings, nullptr);
}

void read_vectors(const std::string& text) {
  Settings settings;
  const auto scenario = netlist_scenario(small_netlist(), TextFile{"in", text}, settings);
  std::optional<Time> last;
  for (const Moment& moment : scenario->script()->moments) {
    require(last < moment.start && moment.start <= moment.time, "a timed script runs forward");
    last = moment.time;
  }
}

/// Between them, these have every kind of column.
void read_script(const std::string& text) {
  using Text = const std::string&;
  read_with_each(text,
                 {[](Text t) { load("chain", t); }, [](Text t) { load("du", t); }, read_vectors});
}

void read_world(const std::string& text) {
  Settings settings;
  std::ranges::find(known_circuits(), "frog", &Circuit::name)
      ->load(TextFile{"in", text}, settings, nullptr);
  settings.reject_unread("frog");
}

void read_delays(Settings settings) {
  const InstanceDelays instances = read_instance_delays(small_netlist(), settings);
  for (const DelaySpec& lag : DelayTable::from(small_netlist(), instances, settings).actual)
    require(lag.time >= Time::zero(), "no delay is negative");
  const Forces forces{small_netlist(), settings};
  for (const Force& force : forces.all())
    require(force.from < force.to && forces.behind(force.net, force.from) == &force,
            "a force has its net to itself");
  Findings findings;
  const NetChecks checks{small_netlist(), settings, findings, {}};
  read_waivers(small_netlist(), settings, {"assertion", "d-glitch"}, findings);
  settings.reject_unread("n");
}

void read_config(const std::string& text) { read_delays(read_toml({"in", text}).settings); }

void read_assignments(const std::string& text) {
  Settings settings;
  for (Lines lines{text}; lines.next();) settings.assign(lines.text());
  read_delays(settings);
}

void read_settings(const std::string& text) {
  read_with_each(text, {read_config, read_assignments});
}

std::string exported(const NetlistFile& file) {
  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / fmt::format("frogsim-fuzz-{}.bench", getpid());
  OutputFile out{path};
  write_bench(out, file.netlist, file.circuit, file.settings.assignments());
  out.commit();
  std::string text = read_text_file(path).text;
  std::filesystem::remove(path);
  return text;
}

void read_netlist(const std::string& text) {
  if (text.find('\0') != std::string::npos) throw UserError("read_text_file() refuses this");
  const NetlistFile file = read_bench({"n.bench", text});
  try {
    const NetlistFile again = read_bench({"again.bench", exported(file)});
    require(again.netlist.size() == file.netlist.size(), "an export keeps every net");
    for (const NetId id : file.netlist.ids()) {
      const auto twin = again.netlist.find(file.netlist[id].name);
      require(twin && lower_case(wiring_of(again.netlist, *twin)) ==
                          lower_case(wiring_of(file.netlist, id)),
              "an export keeps the wiring");
    }
    require(again.netlist.ports().outputs.size() == file.netlist.ports().outputs.size(),
            "an export keeps every output");
    require(file.netlist.clock().has_value() != file.netlist.flip_flops().empty(),
            "flip-flops have a clock");
  } catch (const UserError& error) {
    throw std::logic_error(fmt::format("an export cannot be read: {}", error.what()));
  }
}

void read_tstar_template(const std::string& text) {
  const frog::TStarTemplate read = frog::read_template({"t.bench", text});
  std::size_t visuals = 0;
  for (const frog::TStarWiring& wiring : read.wirings) {
    const std::size_t inputs = ++visuals + 2;
    std::vector<frog::TStarWiring::Source> driven{wiring.d, wiring.e, wiring.written};
    std::vector<frog::TStarWiring::Source> sources;
    std::size_t nets = inputs;
    for (const auto& block : wiring.blocks) {
      std::set<std::string> names;
      for (const auto& gate : block.gates) {
        require(names.insert(gate.name).second, "no two parts of a block share a name");
        require(gate.inputs.empty() == is_constant(gate.rule.kind), "a gate has inputs");
        for (const std::size_t pin : gate.inferred_pins)
          require(pin < gate.inputs.size(), "a mark is on a pin");
        sources.insert(sources.end(), gate.inputs.begin(), gate.inputs.end());
      }
      for (const auto& port : block.inputs) sources.push_back(port.source);
      for (const auto& port : block.outputs) driven.push_back(port.source);
      nets += block.gates.size();
    }
    for (const auto source : sources)
      require(static_cast<std::size_t>(source) < nets, "every input has a source");
    for (const auto source : driven)
      require(static_cast<std::size_t>(source) - inputs < nets - inputs,
              "an element drives an output");
  }
}

void read_glob(const std::string& text) {
  if (text.find('\0') == std::string::npos) {
    require(NameIndex{{"other", text}}.select(text).positions.back() == 1, "a name selects itself");
  }
  NameIndex index{{"chain.tstar2.block8.d8"}};
  const NameIndex::Selection selection = index.select(text);
  require(selection.specificity <= (text.size() + 1) << 16U, "specificity does not wrap");
  // Enough to bring in its table of tails.
  for (int i = 0; i < 21; ++i)
    require(index.select(text).positions == selection.positions, "the table changes nothing");
  if (selection.positions.empty()) index.fail_to_match(text, "net");
}

void read_axes(const std::string& text) {
  Texts variations;
  for (Lines lines{text}; lines.next();) {
    if (lines.text().find('/') != std::string_view::npos) {
      const Shard shard = Shard::parse(lines.text());
      require(shard.number >= 1 && shard.number <= shard.count, "a shard is one of its count");
    } else {
      variations.emplace_back(lines.text());
    }
  }
  const Grid grid{variations};
  require(grid.assignments(grid.size() - 1).size() == variations.size(), "a point sets every axis");
}

/// The answer of a made-up job, as the JSON of one shard of a single one.
std::string results_of(const Execution& execution) {
  static const Design kDesign{Job{"mis"}};
  BatchResults batch{2, 3, kDesign, "job", execution};
  batch.run([&](std::size_t point, std::uint64_t sample) {
    batch.add_to_sums({{point, -7}});
    return RunResult{sample == 1 ? "late" : "", "mis.out", Time{5}, 9};
  });
  Answer answer;
  batch.sign(answer);
  if (!answer.shard.empty())
    return fmt::format(R"({{"rows": [{{"a": 1}}], "shard": {}}})", answer.shard);
  const PointResults total = batch.total();
  return fmt::format("{} {} {} {}", total.samples, total.changes, total.failure_count(),
                     batch.sums().size());
}

std::string shard(std::size_t number) {
  Monitor monitor;
  return results_of({monitor, {number, 2}});
}

void read_shard(const std::string& text) {
  static Monitor monitor;
  static const std::string kWhole = results_of({monitor}), kSecond = shard(2);
  require(results_of({monitor, {}, {{"1.json", text}, {"2.json", kSecond}}}) == kWhole,
          "shards merge to the result of the whole job");
}

void read_pattern_file(const std::string& text) {
  const art2::PatternFile file = art2::read_patterns({"in", text});
  require(file.patterns.front().values.size() == file.patterns.back().values.size(),
          "patterns are of one width");
}

std::string example(std::string_view name) { return built_in_example(name).text; }

Texts tables() {
  return {
      example("chain.csv"), example("tstar.csv"),
      "sep=;\nA title\nb;OP;a1;nbhood;cycle.on\n0,9;write;\"8E-1\";hold;1,500 us\r\n;read;80%\n"};
}

constexpr std::array<Target, 11> kTargets{{
    {"quantities", read_quantity,
     [] { return Texts{".8", "8E-1", "0,80", "11.2 %", "-1.999ns", "0.01 \u00B5s", "1000"}; }},
    {"csv", read_table, tables},
    {"scripts", read_script,
     [] {
       Texts seeds = tables();
       seeds.insert(
           seeds.end(),
           {example("du.csv"), "1,B,comment\n0,.5,\"a, b\"\n", "b\t1\tcycle.off\n0,5\t1\t1,500ns\n",
            "time,a1,b,nbhood,ramp,expect.out\n0,,.9,.5\n40ns,.8,,,10ns,x\n1us,,,,,0.09\n",
            "Time;1;b;ramp;expect.y\n1,5 ns;1;;;\n2 s;0,5;1;1ms;1\n"});
       return seeds;
     }},
    {"worlds", read_world,
     [] {
       return Texts{example("1973.toml"),
                    "world.seed = 0x10\nstimulus = [{name = '''a''', visuals = [0,8; ,7], "
                    "probability = [100%]}]"};
     }},
    {"settings", read_settings,
     [] {
       return Texts{
           ("seed = 1_000\n[delay]\nMU = 10 ns # late\nspread = 7,5%\nmodel = transport\n"
            "distribution = \"\"\"normal\"\"\"\n[instance]\n\"*.s.[a-d]\" = .5us\n[corner]\n'n.y' "
            "= "
            "max\n"),
           "delay.gates=1s\ndelay.spread=99.9%\nseed=3\ninstance.\"*.k\"='3 ns'",
           "delay.corner=min\ncorner.n.?=typ",
           ("[force]\n\"*.k\" = 1@40ns..43ns\nb = ['0.5@0+1ns', "
            "'1@1ns..']\n[check.min_pulse]\n'n.s.*' = 2ns\n"
            "[waive]\ns = ['assertion', 'd-glitch']\n"),
           ("force.\"out\"=0,5@1e+1ns+2ns,1@1us\nforce.y=none\ncheck.max.'*'=0.5\nwaive.*="
            "assertion,"
            "d-glitch")};
     }},
    {"netlists", read_netlist,
     [] {
       return Texts{kNetlist,
                    "# @circuit mis\ninput(mis.G)\noutput(y)\ny=nand(G, d)\nd=DELAY[5ns](y)",
                    "PINPUT(P.0, a, A)\nPOUTPUT(a, y)\nq = DFFRSE( y, gnd, gnd, gnd, gnd )\nl = "
                    "LUT 0x1e ( a,\n A, # note\n q )\n"
                    "k = vdd\nt = XOR(a, l)  # @inline\nm = XNOR(t, k, P.0)\ny =\n MUX(m, q, "
                    "gnd)\nspare = INV(lost)"};
     }},
    {"templates", read_tstar_template,
     [] {
       return Texts{example("repaired.bench"),
                    "mem2{i} = MEM(A{i})\nmem3 = mem(B)\nmem5 = MEM(gnd)\nt = T[6 rounded](x)\n"
                    "# @block own a caption\nx = AND(mem2{i},\n vdd)  # @inferred 1 if N=1\n"
                    "d = LUT 0x8 (t, mem5)\ne = DELAY[1ns](C)"};
     }},
    {"globs", read_glob,
     [] {
       return Texts{"*.tstar[1-3].block?.d8", "chain\\.[![:digit:]]*"};
     }},
    {"axes", read_axes,
     [] {
       return Texts{"delay.mu=10ns:30ns:1ns\ndelay.spread=0%:20%:5%\n2/4",
                    "a=-1.5:2:0.5\nb=0:1:2E-1\nc=1:9:2\nd=x,y",
                    "force.a=1@4ns..5ns:9ns:1ns\nforce.b=0:1:0.5@1ns+2ns"};
     }},
    {"shards", read_shard, [] { return Texts{shard(1)}; }},
    {"patterns", read_pattern_file,
     [] {
       return Texts{example("art2.csv"), "in1;Pattern;in0;note\n1,500;#a;0,5;x\n"};
     }},
}};

}  // namespace

std::span<const Target> targets() { return kTargets; }

}  // namespace frogsim::fuzz
