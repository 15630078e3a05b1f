#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "src/wave/vcd_writer.h"

namespace frogsim {

/// What some nets and the text tracks did around one moment. If the window holds more than a
/// report has room for, it shrinks towards that moment.
class Recording {
 public:
  struct Label {
    Time time;
    TrackId track;
    std::string text;
  };
  using Event = std::variant<Change, Label>;

  /// How things stand as the window opens.
  struct Start {
    std::map<NetId, Value> values;
    std::map<TrackId, std::string> texts;
  };

  Recording(const Netlist& netlist, std::span<const NetId> nets, Window window, Time moment);

  /// Both take the whole run from time 0, in time order.
  void consume(std::span<const Change> changes);
  void label(TrackId track, Time time, std::string_view text);

  const Window& window() const { return window_; }
  const Start& start() const { return start_; }
  const std::deque<Event>& events() const { return events_; }

 private:
  void add(Event event);
  void fold_into_start(const Event& event);

  PerNet<bool> is_recorded_;
  Window window_;
  Time moment_;
  Start start_;
  std::deque<Event> events_;
  std::size_t bytes_ = 0;  ///< At most, that the events will take in the page.
};

}  // namespace frogsim
