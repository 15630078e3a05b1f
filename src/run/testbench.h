#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/config/settings.h"
#include "src/netlist/delay_table.h"
#include "src/results/findings.h"
#include "src/results/table.h"
#include "src/run/check.h"
#include "src/run/engine.h"
#include "src/run/limit.h"
#include "src/support/text_file.h"
#include "src/wave/gtkw_writer.h"
#include "src/wave/trace_sink.h"

namespace sc_core {
class sc_module;
}

namespace frogsim {

struct Script;

/// Something that a testbench looks at.
struct Watch {
  enum class Aspect : std::uint8_t { kValue, kState };

  NetId net{};
  Aspect aspect = Aspect::kValue;
  /// Whether the run is sure to fail if this is wrong at a moment when the testbench reads that
  /// aspect of any element.
  bool is_decisive = false;
};

/// Drives one run of a circuit and checks it, a row of results at a time.
class Testbench {
 public:
  virtual ~Testbench() = default;

  /// What one row stands for: "cycle" or "trial".
  virtual std::string step_noun() const = 0;
  virtual std::size_t step_count() const = 0;
  /// The run ends no later than this.
  virtual Time latest_end() const = 0;
  /// When the first row starts. Each of the others starts where the one before it ended.
  virtual Time first_start() const { return {}; }
  virtual std::vector<Column> columns() const = 0;
  virtual Row step() = 0;

  /// What a pass does not cover, for the verdict line. It may be more exact once the run is over.
  virtual std::string limitation() const { return {}; }
  virtual std::vector<Table> summary() const { return {}; }
  /// The contents of every memory cell, as the circuit holds them now.
  virtual Table dump() const = 0;

  /// The lines of its datasheet, for the settings that it was given.
  virtual std::vector<Limit> limits() const = 0;

  /// All that could have changed a verdict or a later input in the run so far. Each matters only
  /// at moments when the testbench calls value() or state(). So may any call of is_busy().
  virtual std::vector<Watch> watches() const = 0;

  /// An input that opens its gates only once their other inputs have settled, if there is one.
  virtual std::optional<NetId> strobe() const { return std::nullopt; }
  /// How long after the run's end the circuit may take to come to rest.
  virtual Time patience() const { return {}; }

  /// The rows, if the netlist's untimed function alone decides the run even with a net stuck: that
  /// function is the reference, nothing else is checked, and each cycle outlasts the longest path.
  virtual const Script* untimed_script() const { return nullptr; }

  /// The names of the text traces, in the order of their TrackIds.
  virtual std::vector<std::string> tracks() const = 0;
  /// Tells `sink` of those, and of moments worth a look.
  virtual void annotate(TraceSink& sink) = 0;
  /// The traces to show, arranged around a nominated net if there is one.
  virtual std::vector<TraceGroup> view(std::optional<NetId> focus) const = 0;
};

/// What a testbench works with. All of it outlives the testbench.
struct BenchContext {
  const Netlist& netlist;
  const DelayTable& delays;
  Engine& engine;
  Findings& findings;
  const NetFinder& find;
  Time last_force_edge{};  ///< The engine applies the forces by itself.
};

/// A circuit's outputs for one cycle's inputs, both in the order of its ports. Each run takes a
/// copy, which may keep state.
using Reference = std::function<std::vector<Value>(std::span<const Value>)>;

/// A circuit and its stimulus, read and found valid, but not yet built.
class Scenario {
 public:
  virtual ~Scenario() = default;
  virtual std::unique_ptr<sc_core::sc_module> build() const = 0;
  virtual std::unique_ptr<Testbench> testbench(const BenchContext& context,
                                               Settings& settings) const = 0;
  /// What `verify` shows of the circuit, besides that the scenario's own input passes.
  virtual Proof prove(const ProofContext& context) const = 0;
  /// A few scripts that work every part of it, for fault coverage. Each has the name to report.
  virtual std::vector<TextFile> suite() const { return {}; }
  /// The KEY=VALUE settings that decided the circuit's structure.
  virtual std::vector<std::string> shape() const { return {}; }

  /// Its input, if that is a script.
  virtual const Script* script() const { return nullptr; }
  /// The kinds of finding and note that its testbench adds to those of any circuit.
  virtual std::vector<std::string> finding_kinds() const { return {}; }
};

/// A circuit that the command line can name.
struct Circuit {
  std::string_view name;
  /// With no input, loads the built-in example, at the size of `exported` if that is given. May put
  /// the input's own settings under `settings`.
  std::unique_ptr<Scenario> (*load)(const std::optional<TextFile>& input, Settings& settings,
                                    const Netlist* exported);
};

/// Those that a Job can name. A library of testbenches adds its own as the program starts.
std::vector<Circuit>& known_circuits();

}  // namespace frogsim
