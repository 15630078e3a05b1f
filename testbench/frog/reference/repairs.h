#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace frogsim::frog::reference {

/// The faults of Figure 2.3 that no delay fixes.
enum class Fault : std::uint8_t {
  kNbhoodHeld,
  kZeroVisual,
  kFaintVisuals,
  kThirdTaste,
  kProductTruncated
};

/// As findings name them.
inline constexpr std::array<std::string_view, 5> kFaultNames{
    "nbhood-held", "zero-visual", "faint-visuals", "third-taste", "product-truncated"};

/// The faults that a wiring claims to be rid of. Chain says what it must then do instead.
class Repairs {
 public:
  void add(Fault fault) { faults_.set(static_cast<std::size_t>(fault)); }
  void add(const Repairs& others) { faults_ |= others.faults_; }
  bool has(Fault fault) const { return faults_.test(static_cast<std::size_t>(fault)); }
  bool has(std::string_view name) const {
    const auto* known = std::ranges::find(kFaultNames, name);
    return known != kFaultNames.end() && has(static_cast<Fault>(known - kFaultNames.begin()));
  }
  bool any() const { return faults_.any(); }
  bool operator==(const Repairs&) const = default;

 private:
  std::bitset<kFaultNames.size()> faults_;
};

}  // namespace frogsim::frog::reference
