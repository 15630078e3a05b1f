#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "modules/core/change.h"
#include "modules/core/sample.h"
#include "src/formats/output_file.h"
#include "src/netlist/netlist.h"

namespace frogsim {

/// The portable name, with round brackets for square ones, which GTKWave takes for a bus's bits.
std::string vcd_name(std::string_view name);

/// A span of simulated time, both ends included.
struct Window {
  Time from{};
  Time to = kNever;

  bool holds(Time time) const { return from <= time && time <= to; }
};

/// Names a trace that is not a net, by its position in the list given to the writer.
enum class TrackId : std::uint32_t {};

/// A trace that is not a net. Its first value fixes its type.
struct TypedTrack {
  std::string name;  ///< In full.
  Sample first;
};

/// Writes a value change dump from the stream of committed changes, so its cost follows the
/// changes and not the size of the circuit. Nets are reals; text is GTKWave's string extension.
class VcdWriter : public ChangeSink {
 public:
  /// `traces` are the full names to declare; several may share a net. `tracks` are full names too.
  VcdWriter(OutputFile& out, const Netlist& netlist, std::span<const Port> traces,
            std::span<const std::string> tracks, Window window);
  /// For a circuit that has no netlist.
  VcdWriter(OutputFile& out, std::span<const TypedTrack> tracks, Window window);

  void consume(std::span<const Change> changes) override;
  void label(TrackId track, Time time, std::string_view text);
  void set(TrackId track, Time time, const Sample& sample);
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

  struct Track {
    std::string code;
    std::string text;  ///< All of a line that comes before the code.
  };

  void declare(std::span<const Port> traces, std::span<const TypedTrack> tracks);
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
  std::vector<Track> tracks_;
  /// A circuit carries few distinct values, so their texts are kept.
  std::array<RealText, 256> real_texts_;
  std::vector<char> batch_;
};

}  // namespace frogsim
