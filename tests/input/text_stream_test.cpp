#include "referee/input/text_stream.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace referee {
namespace {

TEST(TextStream, APlaceHasTheSameLineAndColumnWhateverWasAskedBefore) {
  constexpr std::array<std::string_view, 6> kPieces{"ab", " ", "é", "\n", "\r\n", "\r"};
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::string text;
    std::vector<std::uint64_t> starts;
    for (int count = 0; count < 30; ++count) {
      starts.push_back(text.size());
      text += kPieces[random() % kPieces.size()];
    }
    MemorySource source(text);
    const TextStream stream(source);
    std::ranges::shuffle(starts, random);
    for (const std::uint64_t start : starts) {
      const Location found = stream.locate({start, 1});
      const Location fresh = TextStream(source).locate({start, 1});
      ASSERT_EQ(std::pair(found.line, found.column), std::pair(fresh.line, fresh.column)) << round;
    }
  }
}

}  // namespace
}  // namespace referee
