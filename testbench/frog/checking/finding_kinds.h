#pragma once

#include <array>

namespace frogsim::frog {

/// The findings and notes that only FROG's scoreboard gives. A waiver may name no other.
inline constexpr std::array kFindingKinds{
    "nbhood-leaked",         "nbhood-left-over",  "block5-copy",      "taste-without-visuals",
    "t-stepped-twice",       "t-stepped-unasked", "write-incomplete", "after-effect",
    "nbhood-held",           "zero-visual",       "faint-visuals",    "third-taste",
    "product-truncated",     "d-glitch",          "e-glitch",         "two-matches",
    "rewrite-without-nbhood"};

}  // namespace frogsim::frog
