#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>

#include "src/support/quantities.h"

namespace frogsim::test {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline Value operator""_v(const char* digits) { return parse_value(digits); }

inline constexpr Value kStep = Value::from_steps(1);

/// Runs `body` in a process of its own, since SystemC elaborates only once, and fails if it does.
void isolated(const std::function<void()>& body);

}  // namespace frogsim::test
