#pragma once

#include <iomanip>
#include <map>
#include <sstream>
#include <utility>

#include "modules/art2/arithmetic.h"
#include "testbench/art2/conditions.h"
#include "testbench/art2/presentation.h"

namespace frogsim::art2 {

/// Scaled to unit length, a pattern joins the first leader within `distance`, or else becomes one.
class Leader {
 public:
  explicit Leader(double distance) : distance_(distance) {}

  Node classify(const Vector& values) {
    if (length(values) == 0) return kNoNode;
    const Vector unit = plus_scaled(Vector(values.size()), 1 / length(values), values);
    // Binary patterns often lie at exactly 1, where rounding should not decide.
    const auto is_near = [&](const Vector& leader) {
      return length(plus_scaled(unit, -1, leader)) <= distance_ + kTie;
    };
    const auto group = std::ranges::find_if(leaders_, is_near) - leaders_.begin();
    if (group == std::ssize(leaders_)) leaders_.push_back(unit);
    return static_cast<Node>(group);
  }

 private:
  double distance_;
  std::vector<Vector> leaders_;
};

/// ART1 with fast learning. It has no group for a pattern that is blank, or not binary.
class Art1 {
 public:
  explicit Art1(double rho) : rho_(rho) {}

  Node classify(const Vector& bits) {
    const double size = dot(bits, bits);
    if (size == 0 || std::ranges::any_of(bits, [](double bit) { return bit != 0 && bit != 1; }))
      return kNoNode;
    std::size_t group = templates_.size();
    double best_rank = -1;
    for (std::size_t i = 0; i < templates_.size(); ++i) {
      const double overlap = dot(bits, templates_[i]);
      const double rank = overlap / (0.5 + dot(templates_[i], templates_[i]));
      if (overlap / size < rho_ || rank <= best_rank) continue;
      group = i;
      best_rank = rank;
    }
    if (group == templates_.size()) templates_.push_back(bits);
    for (std::size_t i = 0; i < bits.size(); ++i) templates_[group][i] *= bits[i];
    return static_cast<Node>(group);
  }

 private:
  double rho_;
  std::vector<Vector> templates_;
};

/// How the three methods group the patterns, each taken at its first showing.
class Groupings {
 public:
  struct Member {
    std::string name;
    Node art2, leader, art1;
    bool is_stray;  ///< It won a node that had learnt nothing, which makes no group.
  };

  explicit Groupings(const Conditions& conditions)
      : leader_(conditions.leader_distance), art1_(conditions.art1_rho) {}

  Member add(const Pattern& pattern, const Result& result) {
    const auto [place, is_new] =
        places_.try_emplace({pattern.name, pattern.values}, members_.size());
    if (is_new) {
      const bool is_stray = result.winner != kNoNode && length(result.down) == 0;
      members_.push_back({pattern.name, is_stray ? kNoNode : result.winner,
                          leader_.classify(pattern.values), art1_.classify(pattern.values),
                          is_stray});
    }
    return members_[place->second];
  }

  /// "A / B E / C", in the order of the groups' numbers, or "none".
  std::string text(Node Member::*method) const {
    std::map<Node, std::string> groups;
    for (const Member& member : members_) {
      if (member.*method != kNoNode) groups[member.*method] += ' ' + listed(member.name);
    }
    std::string all;
    for (const auto& [node, names] : groups) all += (all.empty() ? "" : " /") + names;
    return all.empty() ? "none" : all.substr(1);
  }

  /// "E F", or nothing.
  std::string strays() const {
    std::string names;
    for (const Member& member : members_) {
      if (member.is_stray) names += (names.empty() ? "" : " ") + listed(member.name);
    }
    return names;
  }

 private:
  /// In quotes, if it could be taken for the list's own punctuation.
  static std::string listed(const std::string& name) {
    if (name.find_first_of(" /\"") == std::string::npos && name != "none") return name;
    std::ostringstream text;
    text << std::quoted(name);
    return text.str();
  }

  Leader leader_;
  Art1 art1_;
  std::vector<Member> members_;
  std::map<std::pair<std::string, Vector>, std::size_t> places_;
};

}  // namespace frogsim::art2
