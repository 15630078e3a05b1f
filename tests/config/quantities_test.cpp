#include "src/experiments/batch/grid.h"
#include "src/support/user_error.h"
#include "tests/support/testing.h"

namespace frogsim::test {
namespace {

template <typename Parse>
void expect_refusal(Parse parse, const char* text, const char* cause) {
  EXPECT_THAT([&] { parse(text); }, testing::ThrowsMessage<UserError>(HasSubstr(cause))) << text;
}

TEST(Values, AreTheSameHoweverTheyAreSpelt) {
  for (const char* text : {"0.8", ".8", "0.80", "8E-1", "+0.8", "0,8", "80%", " 0.8 ",
                           "00.8000000000", "0.8000000000000001", "0.7999999999999999"}) {
    EXPECT_EQ(parse_value(text).steps(), 8'000'000) << text;
  }
  EXPECT_EQ(parse_value("1e-7"), kStep);
  EXPECT_EQ(parse_value("-0"), kZero);
}

TEST(Values, AreRefusedRatherThanRounded) {
  for (const char* text : {"1.0000001", "-0.1", "1e30", "99999999999999999999999"})
    expect_refusal(parse_value, text, "outside 0..1");
  for (const char* text : {"0.04999999", "1e-8", "1e-300"})
    expect_refusal(parse_value, text, "7 places");
  for (const char* text : {"", "nan", "inf", "0.8.1", "0x1", "1e", "."})
    expect_refusal(parse_value, text, "not a number");
}

TEST(Values, PrintExactly) {
  EXPECT_EQ(to_string(kZero), "0");
  EXPECT_EQ(to_string(kStep), "0.0000001");
  EXPECT_EQ(to_string(kOne), "1");
  EXPECT_EQ(to_string(Time{-12'001}), "-12.001 ns");
  EXPECT_EQ(to_string(Time{100'000}), "100 ns");
}

TEST(Times, AreTheSameInAnyUnit) {
  for (const char* text :
       {"10ns", "10 ns", "0.01us", "0.01 \u00B5s", "10000ps", "1e-5ms", "10NS", "10,0ns"}) {
    EXPECT_EQ(parse_duration(text), 10ns) << text;
  }
  EXPECT_EQ(parse_offset("-1.999ns").count(), -1999);
}

TEST(Times, AreRefusedWhenTheyMakeNoSense) {
  expect_refusal(parse_duration, "10", "no unit");
  expect_refusal(parse_duration, "10 furlongs", "unknown unit");
  expect_refusal(parse_duration, "-1ns", "negative");
  expect_refusal(parse_duration, "0.4ps", "whole number of ps");
  expect_refusal(parse_duration, "1,500ps", "thousands");
  for (const char* text : {"1001ms", "9223372036854775808ps", "1e999ms"})
    expect_refusal(parse_duration, text, "too long");
}

TEST(Counts, AreRefusedOnlyIfAMarkCouldGroupThousands) {
  EXPECT_EQ(parse_whole("1,000", 0, 1), 1);
  EXPECT_EQ(parse_whole("1.000", 0, 1), 1);
  for (const char* text : {"1000", "1000.000", "1.000E3", "1000,0"})
    EXPECT_EQ(parse_seed(text), 1000) << text;
  for (const char* text : {"1,000", "1.000", "12,500", "1,000,000"})
    expect_refusal(parse_seed, text, "thousands");
}

TEST(Axes, AreTheSameHoweverTheirNumbersAreSpelt) {
  for (const char* text : {"x=0:0.8:0.4", "x = 0 : 8E-1 : 4E-1", "x=0:0,8:,4"})
    EXPECT_EQ(Axis::parse(text).assignment(2), "x=0.80") << text;
}

TEST(Percentages, NeedTheirSign) {
  EXPECT_EQ(parse_percentage("11.2 %"), 0.112_v);
  expect_refusal(parse_percentage, "1", "like 20%");
  expect_refusal(parse_percentage, "101%", "outside");
}

}  // namespace
}  // namespace frogsim::test
