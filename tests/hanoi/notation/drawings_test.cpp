// Games that are drawn, in any mix of the ways in which programs draw and caption them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <random>

#include "support/hanoi_cases.hpp"

namespace referee::hanoi {
namespace {

using Piles = std::array<std::vector<int>, 3>;
using Games = std::vector<std::pair<int, int>>;

void add_shortest(Games& moves, int disks, int from, int to) {
  if (disks == 0) return;
  add_shortest(moves, disks - 1, from, 3 - from - to);
  moves.emplace_back(from, to);
  add_shortest(moves, disks - 1, 3 - from - to, to);
}

/// The drawings of a shortest solution, but for the one after the move `left_out`.
std::string drawn_game(int disks, std::size_t left_out, const auto& draw) {
  Games moves;
  add_shortest(moves, disks, 0, 2);
  Piles piles;
  for (int disk = disks; disk != 0; --disk) piles[0].push_back(disk);
  std::string text = draw(piles, 0);
  for (std::size_t index = 0; index < moves.size(); ++index) {
    piles[moves[index].second].push_back(piles[moves[index].first].back());
    piles[moves[index].first].pop_back();
    if (index != left_out) text += draw(piles, index + 1);
  }
  return text;
}

void expect_read(int disks, std::mt19937& random, const auto& draw) {
  const auto checker = make_checker({{"disks", std::to_string(disks)}});
  const std::string right = drawn_game(disks, SIZE_MAX, draw);
  EXPECT_EQ(test::gist(checker->verify(right)), "solved") << right;
  const std::string wrong = drawn_game(disks, random() % ((1U << disks) - 1), draw);
  EXPECT_FALSE(checker->verify(wrong).accepted()) << wrong;
}

struct Sketch {
  enum Layout { kLists, kLines, kNumbers, kBars, kLayouts };

  std::string stacks(Piles piles) const {
    std::string text;
    for (std::size_t peg = 0; peg < piles.size(); ++peg) {
      if (is_top_first) std::ranges::reverse(piles[peg]);
      text += layout == kLists ? fmt::format("[{}]{}", fmt::join(piles[peg], ", "), peg == 2 ? '\n' : ' ')
                               : fmt::format("Tower {}: {}\n", peg + 1, fmt::join(piles[peg], " "));
    }
    return text;
  }

  std::string cell(const std::vector<int>& pile, std::size_t height) const {
    if (height >= pile.size()) return "|";
    return layout == kNumbers ? std::to_string(pile[height]) : std::string(2 * pile[height] + 1, '=');
  }

  std::string draw(const Piles& piles, std::size_t step) const {
    std::string text = fmt::format(fmt::runtime(caption), step);
    if (layout <= kLines) return text + stacks(piles);
    for (std::size_t height = disks; height-- != 0; text += '\n') {
      for (const std::vector<int>& pile : piles) text += fmt::format("{:^11}", cell(pile, height));
    }
    return text + '\n';
  }

  int disks;
  Layout layout;
  const char* title;
  const char* caption;
  bool has_start;
  bool is_top_first;
};

TEST(HanoiDrawings, AreReadUnderAnyTitleAndCaptionWithOrWithoutTheirStart) {
  constexpr std::array kTitles{"", "Initial state:\n", "Enter number of disks: "};
  constexpr std::array kCaptions{"", "Step {}:\n", "-----------\n", "=== {} ===\n", "After move {}:\n"};
  std::mt19937 random(1);
  for (int round = 0; round < 400; ++round) {
    const Sketch sketch{static_cast<int>(1 + random() % 4),
                        static_cast<Sketch::Layout>(random() % Sketch::kLayouts),
                        kTitles[random() % kTitles.size()],
                        kCaptions[random() % kCaptions.size()],
                        random() % 2 == 0,
                        random() % 2 == 0};
    expect_read(sketch.disks, random, [&](const Piles& piles, std::size_t step) {
      return (step == 0 ? sketch.title : "") +
             (step != 0 || sketch.has_start ? sketch.draw(piles, step) : "");
    });
  }
}

TEST(HanoiDrawings, TowersAreSeenInAnyInkWithOrWithoutPolesAndGaps) {
  using Ink = std::string (*)(int);
  const std::array<Ink, 6> inks{
      [](int disk) { return std::string(2 * disk - 1, '*'); },
      [](int disk) { return std::string(disk, '=') + '|' + std::string(disk, '='); },
      [](int disk) { return '[' + std::string(2 * disk - 1, '=') + ']'; },
      [](int disk) { return fmt::format("{:-^{}}", disk, 2 * disk + 1); },
      [](int disk) { return std::string(2 * disk - 1, static_cast<char>('0' + disk)); },
      [](int disk) { return std::string(2 * disk, '#'); }};
  std::mt19937 random(2);
  for (int round = 0; round < 200; ++round) {
    const int disks = static_cast<int>(1 + random() % 6);
    const Ink ink = inks[random() % inks.size()];
    const std::string pole = random() % 2 == 0 || ink == inks[1] ? "|" : "";
    const bool has_base = pole.empty() || random() % 2 == 0;
    const std::size_t band = std::max<std::size_t>(ink(disks).size(), 3) + 2 * (random() % 2);
    expect_read(disks, random, [&](const Piles& piles, std::size_t /*step*/) {
      std::string text;
      for (std::size_t height = disks; height-- != 0; text += '\n') {
        for (const std::vector<int>& pile : piles)
          text += fmt::format("{:^{}}", height < pile.size() ? ink(pile[height]) : pole, band);
      }
      return text + (has_base ? std::string(3 * band, '-') + "\n\n" : "\n");
    });
  }
}

TEST(HanoiDrawings, AStackMayHaveAnyLabelAndAnyDress) {
  struct Dress {
    const char* open;
    const char* disk;
    const char* between;
    const char* close;
    const char* empty;
  };
  constexpr std::array kDresses{Dress{"[", "Disk {}", ", ", "]", "[]"}, Dress{"", "{}", "", "", ""},
                                Dress{"", "[{}]", "", "", ""}, Dress{"", "{}", " ", "", "empty"},
                                Dress{"", "{}", ", ", "", "(empty)"}};
  std::mt19937 random(3);
  for (const char* label : {"{}: ", "Tower {} ", "[{}] ", "{} -> ", "{} | "}) {
    for (const Dress& dress : kDresses) {
      expect_read(static_cast<int>(2 + random() % 3), random, [&](const Piles& piles, std::size_t /*step*/) {
        std::string text;
        for (char name = 'A'; const std::vector<int>& pile : piles) {
          std::vector<std::string> disks;
          disks.reserve(pile.size());
          for (const int disk : pile) disks.push_back(fmt::format(fmt::runtime(dress.disk), disk));
          text += fmt::format(fmt::runtime(label), name++) +
                  (pile.empty() ? dress.empty : dress.open + joined(disks, dress.between) + dress.close) +
                  '\n';
        }
        return text + '\n';
      });
    }
  }
}

TEST(HanoiDrawings, ANumberedPegMayHaveAnEqualsSign) {
  const std::string start = "1 = 2 1\n2 = empty\n3 = empty\n\n1 = 2\n2 = 1\n3 = empty\n\n";
  const std::string end = "1 = empty\n2 = empty\n3 = 2 1\n";
  expect({{"", start + "1 = empty\n2 = 1\n3 = 2\n\n" + end, "solved"}, {"", start + end, "not-one-move@2"}});
}

TEST(HanoiDrawings, NamesInBracesAndRemarksInBracketsAreNoStacks) {
  const std::string start = "{1}번 원반을 {1}에서 {2}로 이동\n{2}번 원반을 {1}에서 {3}로 이동\n";
  expect({{"", start + "{1}번 원반을 {2}에서 {3}로 이동\n", "solved"},
          {"", start + "{1}번 원반을 {3}에서 {2}로 이동\n", "wrong-disk@3"},
          {"disks=2 partial", "A to B (empty)\n- Peg A: [2]\n- Peg B: [1]\n- Peg C: []\nA to C\n", "legal"}});
}

TEST(HanoiDrawings, TheFirstDiskOnAnotherShowsWhichWayUpStacksAre) {
  expect({{"disks=2", "[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[1,2]]\n", "solved"},
          {"disks=2", "[[2],[],[1]]\n[[],[],[1,2]]\n", "not-one-move@2"},
          {"disks=2", "[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[1,2]]\n", "not-one-move@3"}});
}

TEST(HanoiDrawings, ALegendThatNumbersThePegsIsNoPosition) {
  for (const std::string legend : {"Pegs: A=1/B=2/C=3\n", "A = 0, B = 1, C = 2\n", "A: 1\nB: 2\nC: 3\n\n"}) {
    expect({{"disks=3", legend + "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n", "solved"},
            {"disks=3", "A->C\n" + legend + "A->B\nC->B\nA->C\nB->A\nB->C\nA->C\n", "wrong-position@1"},
            {"disks=2", "[2,1] [] []\n" + legend + "[2] [1] []\n[] [1] [2]\n[] [] [2,1]\n", "not-one-move@1"},
            {"disks=2", legend + "[2,1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2,1]\n", "solved"}});
  }
}

TEST(HanoiDrawings, ATitleOrALabelIsNoPeg) {
  expect({{"disks=1", "Initial state:\nFinal state:\n[[1], [], []]\n", "no-moves"},
          {"disks=1", "0 | 1\n1 |\n2 |\n", "no-moves"}});
}

TEST(HanoiDrawings, NorIsATitleThatCouldNameOne) {
  const std::string game =
      "A: 2 1\nB:\nC:\nA->B\nA: 2\nB: 1\nC:\nA->C\nA:\nB: 1\nC: 2\nB->C\nA:\nB:\nC: 2 1\n";
  for (const std::string title : {"Initial:\n", "Start:\n", "Begin:\n"})
    expect({{"", title + game, "solved"}});
}

TEST(HanoiDrawings, TheHeightsOfTheStacksAreNoFalsePosition) {
  expect({{"", "A->B\nA:1 B:1 C:0\nA->C\nA:0 B:1 C:1\nB->C\nA:0 B:0 C:2\n", "solved"}});
}

TEST(HanoiDrawings, TwoLinesWithOneLabelAreNoPosition) {
  expect({{"disks=2 partial", "a: 2,1\nb:\nc:\nstart stack: a\nend stack: b\na: 2\nb: 1\nc:\n", "legal"}});
}

TEST(HanoiDrawings, TheLayoutThatHasServedIsTriedFirst) {
  const std::string start = "[1]      \n[2]      \n[3]      \n---------\n\n";
  expect({{"disks=3 partial", start + "[2]      \n[3]   [1]\n---------\n\n[3][2][1]\n---------\n", "legal"},
          {"disks=3 partial", start + "[3][2][1]\n---------\n", "not-one-move@1"}});
}

TEST(HanoiDrawings, ATopRowThatCountsMayBeDisks) {
  expect({{"disks=6 start=[[6,1],[5,2],[4,3]] partial", "1 2 3\n6 5 4\n-----\n\n| 1 |\n| 2 3\n6 5 4\n-----\n",
           "legal"}});
}

TEST(HanoiDrawings, PegsMayBeBlankOrHollow) {
  expect(
      {{"", " #  || ||\n ## || ||\n\n || || ||\n ## #  ||\n\n || || ||\n || #  ##\n\n || || #\n || || ##\n",
        "solved"},
       {"",
        "*                \n***              \n\n***    *         \n\n"
        "       *      ***\n\n              *  \n              ***\n",
        "solved"},
       {"",
        "  |=|     | |     | |\n |===|    | |     | |\n\n  | |     | |     | |\n |===|    |=|     | |\n\n"
        "  | |     | |     | |\n  | |     |=|    |===|\n\n  | |     | |     |=|\n  | |     | |    |===|\n",
        "solved"}});
}

}  // namespace
}  // namespace referee::hanoi
