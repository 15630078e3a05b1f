#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "modules/core/change.h"
#include "src/netlist/netlist.h"
#include "src/wave/trace_sink.h"
#include "src/wave/vcd_header.h"

namespace frogsim {

/// Writes the changes of a value change dump as they are committed, so its cost follows them and
/// not the size of the circuit. Nets are reals; text is GTKWave's string extension.
class VcdWriter {
 public:
  using LineSink = std::function<void(std::string_view whole_lines)>;

  /// A net under its own name, or a port's.
  struct NetName {
    std::string_view name;
    NetId net;
  };

  /// A track without a name is left out. The names must outlive this, and so must `window`, each
  /// end of which may be set at any time before the run gets there.
  VcdWriter(LineSink out, const PerNet<Value>& at_rest, std::span<const NetName> nets,
            std::span<const Track> tracks, const Window& window);

  /// What the header must declare.
  const std::vector<VcdVariable>& variables() const { return variables_; }
  /// The first of those for a net, or for a track numbered on from the last net. Null if it is not
  /// traced.
  const VcdVariable* variable_of(NetId id) const { return variable_of_[id]; }

  /// Whether it is a net that has spent some time at 0 and some at 1, within the window.
  bool swings_fully(NetId id) const {
    return index(id) < nets_.size() && nets_[id].extremes == (kAtZero | kAtOne);
  }

  /// For a track, which keeps no such record, it is kNever.
  Time last_change_of(NetId id) const {
    return index(id) < nets_.size() ? nets_[id].since : kNever;
  }

  void consume(std::span<const Change> changes);
  void set(TrackId track, Time time, const Sample& sample);
  /// Marks the end of the dump, at `end` or the end of the window, and gives that time.
  Time finish(Time end);

 private:
  static constexpr unsigned kAtZero = 1, kAtOne = 2;

  /// A short text that is copied whole, which is quicker than copying just its length.
  struct Snippet {
    std::array<char, 15> letters{};
    std::uint8_t size = 0;

    Snippet() = default;
    explicit Snippet(std::string_view text);
    std::string_view text() const { return {letters.data(), size}; }
    char* copy_to(char* cursor) const;
  };

  struct RealText {
    Value value;
    Snippet text;
  };

  struct NetLine {
    Snippet end;  ///< " code\n", or empty for a net that is not traced.
    Time since{};
    Value value;
    unsigned extremes = 0;
  };

  struct TrackLine {
    std::string text;  ///< All of a line that comes before the code.
    std::string line_end;
  };

  void open_window(Time time);
  char* stamp(Time time, char* cursor);
  void write_stamp(Time time);
  const Snippet& real_text(Value value);

  LineSink out_;
  const Window& window_;
  bool window_is_open_ = false;
  Time stamped_{-1};
  std::vector<VcdVariable> variables_;
  PerNet<const VcdVariable*> variable_of_;
  PerNet<NetLine> nets_;
  std::vector<TrackLine> tracks_;
  /// A circuit carries few distinct values, so their texts are kept.
  std::array<RealText, 256> real_texts_;
  std::vector<char> batch_;
};

}  // namespace frogsim
