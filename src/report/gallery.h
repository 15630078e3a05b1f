#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "src/render/drawing/diagram.h"

namespace frogsim {

/// The drawings of one report. Each is laid out once, and together they keep within a fixed size.
class Gallery {
 public:
  struct Drawing {
    std::string name;  ///< Its scope, where it shows a whole one.
    std::string svg;
    std::vector<NetId> nets;
    std::vector<std::string> boxes;  ///< Their scopes, in the order of their classes.
  };

  /// Positions in drawings(). Whatever is too large to draw is missing.
  struct Selection {
    std::optional<std::size_t> overview;  ///< A block diagram.
    std::vector<std::size_t> parts;       ///< Some of its boxes, opened.
    std::optional<std::size_t> home;      ///< The one of all these that shows the net's driver.
  };

  explicit Gallery(const Netlist& netlist) : netlist_(netlist) {}

  /// The part that holds a net, its neighbours, and the block diagram that joins them.
  Selection around(NetId net);
  const std::vector<Drawing>& drawings() const { return drawings_; }

 private:
  std::optional<std::size_t> draw_scope(const std::string& scope);
  std::optional<std::size_t> draw(const std::string& name, const Diagram& diagram);

  const Netlist& netlist_;
  std::vector<Drawing> drawings_;
  std::map<std::string, std::optional<std::size_t>> position_of_;
  std::size_t bytes_ = 0;
};

}  // namespace frogsim
