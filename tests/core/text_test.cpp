#include "referee/core/text.hpp"

#include <gtest/gtest.h>

#include "referee/core/json.hpp"

namespace referee {
namespace {

TEST(Text, CharactersAreCountedWhereverTheWideOnesStand) {
  for (std::size_t before = 0; before < 20; ++before)
    EXPECT_EQ(character_count(std::string(before, 'a') + "é→" + std::string(9, 'b')), before + 11);
}

TEST(Text, NothingPrintableCanSteerATerminalOrARunner) {
  EXPECT_EQ(printable("a\x1b[31m\n\xff→"), R"(a\x1b[31m\x0a\xff→)");
  EXPECT_EQ(printable("##[error]"), R"(##\x5berror])");
  EXPECT_EQ(printable("\xc2\x9b\xed\xa0\x80"), R"(\u009b\xed\xa0\x80)");
}

TEST(Text, JsonStringsAreValidAndInert) {
  std::string json;
  append_json_string(json, "\"\\\n\x1b\xff##[x]→");
  EXPECT_EQ(json, R"("\"\\\n\u001b\ufffd#\u0023[x]→")");
}

TEST(Text, EveryCodePointSurvivesUtf8) {
  for (const char32_t code : {0x24, 0x7FF, 0x800, 0xFFFD, 0x10000, 0x10FFFF}) {
    std::string text;
    append_utf8(text, code);
    EXPECT_EQ(first_character(text).code, code);
    EXPECT_EQ(character_count(text), 1U);
  }
}

TEST(Text, ADecimalNeverWraps) {
  EXPECT_EQ(parse_decimal("18446744073709551615"), UINT64_MAX);
  EXPECT_EQ(parse_decimal("18446744073709551617"), std::nullopt);
  EXPECT_EQ(parse_decimal("-1"), std::nullopt);
}

}  // namespace
}  // namespace referee
