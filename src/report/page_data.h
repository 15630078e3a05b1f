#pragma once

// What the viewer reads. assets/types.js describes the same from its side.

#include <string>

#include "src/report/recording.h"

namespace frogsim {

/// JSON for all that does not depend on the window: nets, tracks, drawings and findings.
std::string circuit_data(const Run& run, const Recording& recording);

struct WindowData {
  std::string json;  ///< The cycles, the rows, and the text of every value.
  /// For each net and then each track, as varints: the bytes that follow, the number of its values,
  /// the steps of time between those, and their positions among the texts.
  std::string waves;
};

WindowData window_data(const Recording& recording);

}  // namespace frogsim
