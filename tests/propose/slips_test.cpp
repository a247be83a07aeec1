// A move with a slip of the pen is read or refused. Passing it over would accept a wrong answer, or accuse a
// right one.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "referee/input/characters.hpp"
#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"

namespace referee::propose {
namespace {

TEST(Slips, ALineThatIsMuchLikeTheMovesIsRefused) {
  const std::string ends = "1) disk 1 to B\n2) disk 2 to C\n3) disk 1 to C\n";
  const std::string plan = "0.1: (move d1 d2 peg2)\n0.2: (move d2 peg1 peg3)\n0.3: (move d1 peg2 d2)\n";
  hanoi::expect({{"", ends + "Done\n", "solved"},
                 {"", ends + "4) dsk 1 to A\n", "unreadable"},
                 {"", ends + "4) disk 1 to A ok\n", "unreadable"},
                 {"", "1 : 1 -> 2\n2 : 1 -> 3\n1 : 2 -> 3\n2 : foo -> 2\n", "unreadable"},
                 {"", plan, "solved"},
                 {"", plan + "0.4: (mvoe d1 d2 peg1)\n", "unreadable"},
                 {"", "Goal: A -> C\nA->B\nA->C\nB->C\n", "solved"}});
}

/// `move` with each of its words, numbers and letters in turn replaced by `other`.
std::vector<std::string> broken(const std::string& move, const std::string& other) {
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < move.size(); ++at) {
    const std::size_t size = run_size(std::string_view(move).substr(at), is_alphanumeric);
    if (size != 0) lines.push_back(std::string(move).replace(at, size, other));
    at += size;
  }
  return lines;
}

TEST(Slips, AMoveThatLacksOnePartIsNeverPassedOverAmongTheMoves) {
  const auto checker = hanoi::make_checker(test::settings_of("disks=2"));
  for (const auto& [first, rest] : std::initializer_list<std::pair<std::string, std::string>>{
           {"1 2", "1 3\n2 3"},
           {"A,B", "A,C\nB,C"},
           {"(1,2)", "(1,3)\n(2,3)"},
           {"1 to 2", "1 to 3\n2 to 3"},
           {"move 1 --> 2", "move 1 --> 3\nmove 2 --> 3"},
           {"Move from A to B", "Move from A to C\nMove from B to C"},
           {"1:a->b", "2:a->c\n1:b->c"},
           {"Disk 1: Left -> Middle", "Disk 2: Left -> Right\nDisk 1: Middle -> Right"},
           {"Moviendo 1 de A a B", "Moviendo 2 de A a C\nMoviendo 1 de B a C"}}) {
    EXPECT_TRUE(checker->verify(fmt::format("{}\n{}", first, rest)).accepted()) << first;
    for (const char* other : {"", "foo", "?"}) {
      for (const std::string& line : broken(first, other))
        EXPECT_FALSE(checker->verify(joined({first, line, rest}, "\n")).accepted()) << line;
    }
  }
}

TEST(Slips, NorIsOneWithAWrongCharacterOrNoBlanks) {
  const auto checker = hanoi::make_checker(test::settings_of("disks=2"));
  for (const auto& [first, rest] : std::initializer_list<std::pair<std::string, std::string>>{
           {"A->B", "A->C\nB->C"},
           {"a=>b", "a=>c\nb=>c"},
           {"A To B", "A To C\nB To C"},
           {"Mover disco 1 de A a B", "Mover disco 2 de A a C\nMover disco 1 de B a C"}}) {
    std::vector<std::string> lines{first};
    std::erase(lines[0], ' ');
    for (std::size_t at = 0; at < first.size(); ++at) lines.push_back(std::string(first).replace(at, 1, "q"));
    for (const std::string& line : lines)
      EXPECT_FALSE(checker->verify(joined({first, line, rest}, "\n")).accepted()) << line;
  }
}

TEST(Slips, ARemarkThatComesAgainIsNoBrokenMove) {
  hanoi::expect({{"", "1 2\nDepth 2\n1 3\nDepth 1\n2 3\n", "solved"},
                 {"", "Depth 1\n1 2\nDepth 2\n1 3\n2 3\n", "solved"},
                 {"", "1 2\nDepth 2\n1 3\n2 3\n", "unreadable"},
                 {"", "1 2\nDepth 2\n1 3\nDepth 1\n1 3\n", "empty-peg@3"},
                 {"", "1 -> 2\nDepth 2\n1 -> 3\n2 -> 3\n", "solved"}});
}

TEST(Slips, OneIsFoundAfterAnyNumberOfRemarks) {
  std::string log;
  for (std::size_t line = 0; line < 20'000; ++line) log += fmt::format("Thinking {}\n", line);
  const auto checker = hanoi::make_checker(test::settings_of("disks=2"));
  EXPECT_TRUE(checker->verify("A->B\n" + log + "A->C\nB->C\n").accepted());
  EXPECT_FALSE(checker->verify("A->B\n" + log + "A-qC\nA->C\nB->C\n").accepted());
  EXPECT_FALSE(checker->verify(log + "A-qC\nA->B\nA->C\nB->C\n").accepted());
}

TEST(Slips, AnActionThatIsNoMoveSpoilsAPlan) {
  const std::string plan = "(move d1 peg1 peg2)\n(move d2 peg1 peg3)\n(move d1 peg2 peg3)\n";
  for (const std::string action : {"(unstack a b)\n", "(noop)\n"})
    hanoi::expect({{"", action + plan, "unreadable"}, {"", plan + action, "unreadable"}});
}

TEST(Slips, ABrokenMoveAtEitherEndOfARepliesListStaysInIt) {
  const std::string moves = "1. Disk 1: A → B\n2. Disk 2: A → C\n3. Disk 1: B → C\n";
  const std::string rows = "| Step | Move |\n|-|-|\n| 1 | Left → Middle |\n| 2 | Left → Right |\n";
  hanoi::expect_replies({{"", "1. Dsik 1: A → C\n" + moves, "wrong-disk@2"},
                         {"", moves + "3. Disk 1: foo → A\n", "unreadable"},
                         {"", rows + "| 3 | Middle → Right |\n", "solved"},
                         {"", rows + "| 2 | Lft → Right |\n| 3 | Middle → Right |\n", "unreadable"},
                         {"", "1. A → B:\n2. A → C\n3. B → C\n", "solved"}});
}

TEST(Slips, OneMoveInOtherWordsAccusesNobody) {
  const std::string rest = "Move disk 2 from S to D\nMove disk 1 from H to D\n";
  hanoi::expect({{"", "Move disk 1 from S to H\n" + rest, "solved"},
                 {"", "Then move disk 1 from S to H\n" + rest, "ambiguous"},
                 {"disks=3 partial", "1. A -> C\n2. A -> B\nThen 3. C -> B\n", "ambiguous"}});
  const std::string first = "1. A → B\n\nNow for the heavy lifting.\n\n";
  hanoi::expect_replies({{"", first + "2. A → C\n3. B → C\n", "solved"},
                         {"", first + "3. B → C\n4. B → C\n", "ambiguous"},
                         {"", first + "2. B → C\n3. B → C\n", "empty-peg@3"}});
}

TEST(Slips, ACyrillicLetterThatLooksLikeAPegIsNotPassedOver) {
  hanoi::expect(
      {{"", "A B\nA C\nB C\n\u0421 \u0410\n", "unreadable"}, {"", "A,B\nA,\u0421\nB,C\n", "unreadable"}});
}

TEST(Slips, ALineOfMovesBeforeTheFirstIsNoLegend) {
  hanoi::expect({{"", "Then A-B, A-C, B-C, A-B, C-A\nA-B, A-C, B-C\n", "unreadable"},
                 {"", "Then ab ac bc ab ca\nab ac bc\n", "unreadable"},
                 {"", "Mve:A-->C\nMove:A-->B\nMove:A-->C\nMove:B-->C\n", "empty-peg@3"}});
}

TEST(Slips, AWordAfterAMoveDoesNotHideOrCutIt) {
  const std::string three = "(1, 3) -> (3, 3), (2, 1) -> (2, 3), (0, 2) -> (2, 2), ";
  test::expect_cases(peg::make_checker, "board=english partial",
                     {{"", three + "(0, 4) -> (0, 2) ok\n", "legal"},
                      {"", three + "(2, 2) -> (0, 2) ok\n", "nothing-to-jump@4"},
                      {"", three + "(2, 2) ok (0, 2)\n", "unreadable"},
                      {"", three + "(0, 4) -> (0, 2) twice\n", "unreadable"}});
  const std::string two = "Scheibe: 1 von Turm: A zu Turm: B\nScheibe: 2 von Turm: A zu Turm: C\n";
  hanoi::expect({{"", two + "Scheibe: 1 von Turm: B zu Turm: C ok\n", "unreadable"}});
}

TEST(Slips, AMarkBeforeAStepsNumberDoesNotMakeItADisk) {
  for (const std::string mark : {"\u2705", "\U0001f449", "\u2022"}) {
    hanoi::expect({{"", "1. A->B\n2. A->C\n" + mark + " 3. B->C\n", "solved"},
                   {"", "1. A->B\n2. A->C\n" + mark + " 3. A->C\n", "empty-peg@3"}});
  }
}

TEST(Slips, UnknownWordsThatMayOnlySetUpThePuzzleAccuseNobody) {
  const std::string start = "Adding disk 2 to Tower: A\nAdding disk 1 to Tower: A\n";
  const std::string moves = "Adding disk 1 to Tower: B\nAdding disk 2 to Tower: C\n";
  hanoi::expect({{"", start + moves + "Adding disk 1 to Tower: C\n", "ambiguous"},
                 {"", moves + "Adding disk 1 to Tower: C\n", "solved"},
                 {"", moves + "Adding disk 2 to Tower: B\n", "larger-on-smaller@3"}});
}

TEST(Slips, AnArticleInCapitalsIsNoDisk) {
  hanoi::expect(
      {{"", "MOVE A DISK FROM 1 TO 2\nMOVE A DISK FROM 1 TO 3\nMOVE A DISK FROM 2 TO 3\n", "solved"},
       {"", "MOVE A DISK FROM 1 TO 2\nMOVE A DISK FROM 1 TO 2\n", "larger-on-smaller@2"}});
}

}  // namespace
}  // namespace referee::propose
