#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "modules/core/change.h"
#include "modules/core/sample.h"
#include "src/netlist/netlist.h"
#include "src/support/output_file.h"
#include "src/wave/trace_sink.h"

namespace frogsim {

/// The portable name, with round brackets for square ones, which GTKWave takes for a bus's bits.
std::string vcd_name(std::string_view name);

/// Writes a value change dump from the stream of committed changes, so its cost follows the
/// changes and not the size of the circuit. Nets are reals; text is GTKWave's string extension.
class VcdWriter : public TraceSink {
 public:
  /// `traces` are the full names to declare; several may share a net. A track without a name is
  /// left out.
  VcdWriter(OutputFile& out, PerNet<Value> at_rest, std::span<const Port> traces,
            std::span<const Track> tracks, Window window);

  void consume(std::span<const Change> changes) override;
  void set(TrackId track, Time time, const Sample& sample) override;
  /// Marks the end of the dump, at `end` or the end of the window.
  void finish(Time end);

 private:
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

  struct TrackLine {
    std::string code;
    std::string text;  ///< All of a line that comes before the code.
  };

  void open_window(Time time);
  char* stamp(Time time, char* cursor);
  void write_stamp(Time time);
  const Snippet& real_text(Value value);

  OutputFile& out_;
  Window window_;
  bool window_is_open_ = false;
  Time stamped_{-1};
  PerNet<Snippet> line_ends_;  ///< " code\n", or empty for a net that is not traced.
  PerNet<Value> before_window_;
  std::vector<TrackLine> tracks_;
  /// A circuit carries few distinct values, so their texts are kept.
  std::array<RealText, 256> real_texts_;
  std::vector<char> batch_;
};

}  // namespace frogsim
