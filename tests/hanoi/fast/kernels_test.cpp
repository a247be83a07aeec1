// The fast paths of Hanoi against the plain rules, with no reader in between.
#include <gtest/gtest.h>

#include <random>

#include "referee/hanoi/fast/batch.hpp"
#include "referee/hanoi/fast/kernels.hpp"
#include "referee/input/file_source.hpp"
#include "support/fast_paths.hpp"
#include "support/paths.hpp"

namespace referee::hanoi {
namespace {

using Taken = std::pair<std::uint64_t, std::uint64_t>;

struct MoveLayout : MoveFields {
  fast::Layout layout;

  Taken play(Source& source, Variant variant, Towers& towers, std::uint64_t start = 0,
             unsigned threads = 1) const {
    std::uint64_t moves = 0;
    const MoveFields& fields = *this;
    const Taken taken =
        test::taken_by(fast_path({layout, fields, variant, towers, moves}), layout, source, start, threads);
    EXPECT_EQ(moves, taken.first);
    return taken;
  }
};

/// In a form, F and T stand for the pegs, D for the disk and N for the step number.
MoveLayout layout_of(std::string_view form, std::uint32_t pegs) {
  MoveLayout written{{}, fast::Layout(form)};
  const fast::Field peg{'A', letter_of(peg_at(pegs - 1)), false};
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] == 'F') written.from = written.layout.mark(form.substr(at, 1), peg);
    if (form[at] == 'T') written.to = written.layout.mark(form.substr(at, 1), peg);
    if (form[at] == 'D') written.disk = written.layout.mark(form.substr(at, 1), {});
    if (form[at] == 'N') written.layout.mark(form.substr(at, 1), {});
  }
  EXPECT_TRUE(written.layout.usable()) << form;
  return written;
}

Peg random_peg(std::uint32_t pegs, std::mt19937& random) { return static_cast<Peg>(random() % pegs); }

Towers random_towers(std::uint32_t pegs, std::uint32_t disks, std::mt19937& random) {
  std::vector<Peg> peg_of_disk(disks);
  for (Peg& peg : peg_of_disk) peg = random_peg(pegs, random);
  return {pegs, peg_of_disk};
}

/// A random legal game as text.
struct WrittenWalk {
  WrittenWalk(std::string_view form, const Towers& from, Variant variant, std::size_t count,
              std::mt19937& random)
      : start(from) {
    for (Towers towers = from; moves.size() < count;) {
      const Move move{random_peg(towers.pegs(), random), random_peg(towers.pegs(), random)};
      if (fault_of(towers, variant, move)) continue;
      starts.push_back(text.size());
      moves.push_back(move);
      for (const char c : form) {
        if (c == 'D' || c == 'N') {
          text += std::to_string(c == 'D' ? size_of(towers.stack(move.from).back()) : moves.size());
        } else {
          text += c == 'F' ? letter_of(move.from) : c == 'T' ? letter_of(move.to) : c;
        }
      }
      towers.make(move);
    }
  }

  Taken first(std::size_t count) const { return {count, starts.at(count)}; }
  Towers after(std::size_t count) const {
    Towers towers = start;
    for (std::size_t index = 0; index < count; ++index) towers.make(moves[index]);
    return towers;
  }

  Towers start;
  std::vector<Move> moves;
  std::vector<std::size_t> starts;
  std::string text;
};

template <typename Test>
void for_each_simd(Test test) {
  const fast::Simd before = fast::chosen_simd();
  for (const fast::Simd simd : fast::available_simd()) {
    SCOPED_TRACE(fast::name_of(simd));
    fast::choose_simd(simd);
    test();
  }
  fast::choose_simd(before);
}

void expect_stop(std::string_view form, Variant variant, const WrittenWalk& walk, std::string_view text,
                 std::size_t count) {
  const Towers expected = walk.after(count);
  const std::vector<char> exact(text.begin(), text.end());  // So that a sanitizer sees any overrun.
  for_each_simd([&] {
    Towers towers = walk.start;
    MemorySource source({exact.data(), exact.size()});
    EXPECT_EQ(layout_of(form, towers.pegs()).play(source, variant, towers), walk.first(count)) << form;
    EXPECT_EQ(towers, expected) << form;
  });
}

constexpr std::array<std::string_view, 9> kForms{"FT",
                                                 "F T\n",
                                                 "F->T\n",
                                                 "F->T\r\n",
                                                 "T<F;",
                                                 "N. F\u2192T\n",
                                                 "[D, F, T], ",
                                                 "move a disk from rod F to rod T\n",
                                                 "N) disk D: F to T\n"};

TEST(HanoiFastPath, TakesAllButTheLastTwoMovesOfALegalGame) {
  std::mt19937 random(1);
  for (const std::string_view form : kForms) {
    for (const Variant variant : {Variant::Classic, Variant::Adjacent, Variant::Cyclic}) {
      for (const auto& [pegs, disks] : {std::pair{3, 1}, {3, 12}, {3, 64}, {3, 65}, {4, 30}, {26, 100}}) {
        const WrittenWalk walk(form, random_towers(pegs, disks, random), variant, pegs == 3 ? 2500 : 100,
                               random);
        expect_stop(form, variant, walk, walk.text, walk.moves.size() - 2);
      }
    }
  }
}

TEST(HanoiFastPath, StopsAtTheFirstIllegalMove) {
  std::mt19937 random(2);
  for (int round = 0; round < 150; ++round) {
    const auto variant = static_cast<Variant>(round % 3);
    const WrittenWalk walk("F T\n", random_towers(3, 1 + round % 7, random), variant, 1500, random);
    const std::size_t index = random() % 1498;
    const Towers there = walk.after(index);
    Move wrong = walk.moves[index];
    while (!fault_of(there, variant, wrong)) wrong = {random_peg(3, random), random_peg(3, random)};
    std::string text = walk.text;
    text[4 * index] = letter_of(wrong.from);
    text[4 * index + 2] = letter_of(wrong.to);
    expect_stop("F T\n", variant, walk, text, index);
  }
}

TEST(HanoiFastPath, LeavesTwoMovesBeforeAnyByteThatBreaksTheLayout) {
  std::mt19937 random(3);
  for (const std::string_view form : kForms) {
    const WrittenWalk walk(form, Towers(3, 5, peg_at(0)), Variant::Classic, 2200, random);
    for (std::size_t index = 1100; index < 1170; ++index) {
      std::string text = walk.text;
      const std::size_t size = walk.starts[index + 1] - walk.starts[index];
      text[walk.starts[index] + index % size] = "D@/\xc1\0\xff"[random() % 6];
      expect_stop(form, Variant::Classic, walk, text, index - 2);
    }
  }
}

TEST(HanoiFastPath, ANamedDiskMustBeTheOneOnTop) {
  for (const std::uint32_t disks : {3, 100}) {
    for (const std::string disk : {"0", "2", "01", "65", "4294967297", "18446744073709551617"}) {
      Towers towers(3, disks, peg_at(0));
      const std::string text = "1 AB;" + disk + " BC;1 CA;1 AB;1 BC;";
      MemorySource source(text);
      EXPECT_LE(layout_of("D FT;", 3).play(source, Variant::Classic, towers).first, 1) << disk;
    }
  }
}

TEST(HanoiFastPath, ThreadsStopAtTheVeryMoveWhateverTheSizesOfTheUnits) {
  std::mt19937 random(4);
  const test::TemporaryDirectory folder;
  for (const auto& [form, pegs, disks] : {std::tuple{"F ---------------------------> T\n", 3U, 9U},
                                          {"N. disk D from rod F to rod T\n", 9U, 20U},
                                          {"N. a disk from rod F to rod T\n", 9U, 70U}}) {
    const WrittenWalk walk(form, random_towers(pegs, disks, random), Variant::Classic, 130'000, random);
    for (const std::size_t count : {walk.moves.size() - 2, std::size_t{90'000}}) {
      std::string text = walk.text;
      if (count == 90'000) text[text.find('\n', walk.starts[count]) - 1] = letter_of(walk.moves[count].from);
      const std::string path = folder.write("answer", "title" + text);
      const Towers expected = walk.after(count);
      const MoveLayout written = layout_of(form, pegs);
      for_each_simd([&] {
        FileSource file(path);
        Towers towers = walk.start;
        EXPECT_EQ(written.play(file, Variant::Classic, towers, 5, 3), walk.first(count));
        EXPECT_EQ(towers, expected);
      });
    }
  }
}

void put(MoveBits& bits, std::size_t index, Move move) {
  const std::uint32_t avoided = 3 - index_of(move.from) - index_of(move.to);
  const auto set = [&](MoveBits::Plane& plane, bool value) {
    std::uint64_t& word = plane[MoveBits::kMargin + index / 64];
    word = (word & ~(std::uint64_t{1} << index % 64)) | static_cast<std::uint64_t>(value) << index % 64;
  };
  set(bits.avoids_a, avoided == 0);
  set(bits.avoids_b, avoided == 1);
  set(bits.clockwise, (index_of(move.from) + 1) % 3 == index_of(move.to));
}

TEST(HanoiKernels, AgreeWithTheRulesOnEveryGameOfThreeDisksAndFourMoves) {
  MoveBits bits;
  for (std::uint32_t game = 0; game < 27 * 6 * 6 * 6 * 6; ++game) {
    const std::vector start{peg_at(game % 3), peg_at(game / 3 % 3), peg_at(game / 9 % 3)};
    Towers towers(3, start);
    bool legal = true;
    std::array<Move, 4> moves;
    std::uint32_t digits = game / 27;
    for (Move& move : moves) {
      move = {peg_at(digits % 3), peg_at((digits % 3 + 1 + digits / 3 % 2) % 3)};
      digits /= 6;
      legal = legal && !fault_of(towers, Variant::Classic, move);
      if (legal) towers.make(move);
    }
    for (const fast::Simd simd : fast::available_simd()) {
      if (simd == fast::Simd::Scalar) continue;
      for (std::size_t index = 0; index < moves.size(); ++index) put(bits, index, moves[index]);
      std::vector<Peg> pegs = start;
      ASSERT_EQ(kernels_for(simd)->play(bits, moves.size(), pegs), legal) << game;
      ASSERT_TRUE(!legal || pegs == towers.peg_of_disks()) << game;
    }
  }
}

// A kernel that refused legal moves would pass every other test, and only be slow.
TEST(HanoiKernels, AcceptLegalGamesOfAnyLength) {
  std::mt19937 random(5);
  const MoveLayout written = layout_of("F->T\n", 3);
  const WrittenWalk walk("F->T\n", random_towers(3, 20, random), Variant::Classic, MoveBits::kMoves, random);
  const fast::Shape shape(written.layout, walk.text.data(),
                          written.layout.measure(walk.text).value_or(fast::Extent{}));
  const Sieve sieve(shape, 0, 3, Variant::Classic);
  MoveBits bits;
  for (const std::size_t count : {0, 1, 63, 64, 65, 511, 512, 513, 5000, 65535, 65536}) {
    const std::vector<Peg> expected = walk.after(count).peg_of_disks();
    for (const fast::Simd simd : fast::available_simd()) {
      if (simd == fast::Simd::Scalar) continue;
      std::vector<Peg> pegs = walk.start.peg_of_disks();
      ASSERT_EQ(kernels_for(simd)->sift(sieve, walk.text.data(), MoveBits::kWords, bits), MoveBits::kWords);
      EXPECT_TRUE(kernels_for(simd)->play(bits, count, pegs));
      EXPECT_EQ(pegs, expected) << count;
    }
  }
}

}  // namespace
}  // namespace referee::hanoi
