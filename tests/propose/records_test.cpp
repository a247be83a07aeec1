// Moves as records and rows, with more fields than a move needs.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include "referee/peg/checker.hpp"
#include "support/hanoi_cases.hpp"

namespace referee::propose {
namespace {

constexpr std::string_view kRight = "102 201 121 302 110 212 102";
constexpr std::string_view kWrong = "102 201 121 302 110 210 102";

/// A line for each of `moves`, from a format with the step, the disk, its two pegs and an idle number.
std::string lines_for(std::string_view format, std::string_view moves) {
  std::string text;
  int step = 0;
  for (const std::string_view move : split(moves, ' ')) {
    ++step;
    (text += fmt::format(fmt::runtime(format), step, move[0], move[1], move[2], 31 * step % 43)) += '\n';
  }
  return text;
}

void expect_read(const std::string& header, std::string_view format) {
  hanoi::expect({{"disks=3", header + lines_for(format, kRight), "solved"},
                 {"disks=3", header + lines_for(format, kWrong), "larger-on-smaller@6"}});
}

TEST(Records, AKeyMayHaveANounOrBeOneLetter) {
  expect_read("", R"({{"disk": {1}, "sourceTower": {2}, "targetTower": {3}}})");
  expect_read("", "{{'d': {1}, 'source': {2}, 'target': {3}}}");
  expect_read("", "{{ index: {0}, from_peg: {2}, to_peg: {3}, n: {1}, depth: {4} }}");
  expect_read("", "- n: {1}\n  origin: {2}\n  destination: {3}");
}

TEST(Records, OtherFieldsArePassedOverWithOrWithoutBrackets) {
  expect_read("", "turn={0} disk={1} src={2} dst={3} ms={4}");
  expect_read("", "src={2} reason=clear the way depth={4} dst={3}");
  expect_read("", "src: {2}, dst: {3}, depth: {4}");
  expect_read("", R"(<move turn="{0}" disc="{1}" src="{2}" dst="{3}" ms="{4}"/>)");
}

TEST(Records, ANumberUnderEachUnknownKeyIsNoPosition) { expect_read("", "disco: {1}, von: {2}, nach: {3}"); }

TEST(Records, AnIdleColumnOfNumbersKeepsItsPlaceBetweenTabs) {
  expect_read("seq\tdisk\tsrc\tdst\tms\n", "{0}\t{1}\t{2}\t{3}\t{4}");
  expect_read("No\tFrom\tTo\tcost\n", "{0}\t{2}\t{3}\t{4}");
}

TEST(Records, RowsUnderAnUnknownHeaderAreNotCutIntoPairs) {
  std::string rows = "paso,disco,de,para\n";
  int step = 0;
  for (const std::string_view move : split("113 212 132 313 121 223 113", ' '))
    rows += fmt::format("{},{},{},{}\n", step++, move[0], move[1], move[2]);
  hanoi::expect({{"disks=3", rows, "solved"}});
}

TEST(Records, ANumberInALineThatIsNotReadAccusesNobody) {
  const std::string text =
      lines_for(R"({{"num": {0}, "de": {2}, "para": {3}, "disc": {1}, "ms": 13}})", kRight);
  EXPECT_NE(hanoi::make_checker(test::settings_of("disks=3"))->verify(text).outcome(), Outcome::Rejected);
}

TEST(Records, ANumberThatWasGuessedToBeTheDiskAccusesNobody) {
  hanoi::expect({{"disks=3", lines_for("[Thread-1] {2} -> {3} count={0}", kRight), "ambiguous"},
                 {"disks=3", lines_for("[{1}, {2}, {3}]", "102 101 121 302 110 212 102"), "wrong-disk@2"}});
}

TEST(Records, TheTotalBesideAStepIsNoDiskOrPeg) {
  for (const char* format : {"[{0}/7] {2} -> {3}", "Move {0} of 7: {2} -> {3}", "Paso {0} de 7: {2} -> {3}"})
    expect_read("", format);
  hanoi::expect({{"", "[1/3] 1 -> 2\n[2/3] 1 -> 3\n[3/3] 2 -> 3\n", "solved"},
                 {"", "Move 1 of 3: 1 -> 2\nMove 2 of 3: 1 -> 3\nMove 3 of 3: 2 -> 3\n", "solved"},
                 {"disks=2 partial", "1/1/2\n2/1/3\n", "legal"}});
}

TEST(Records, ASpreadsheetMayWriteAStepAsARealNumber) {
  expect_read("step,disk,from,to\n", "{0}.0,{1}.0,{2}.0,{3}.0");
  expect_read("step,disk,from,to\n", "{0}E+00,{1},{2},{3}");
  expect_read("", "{0}.000e+00 {1}.000e+00 {2}.000e+00 {3}.000e+00");
  hanoi::expect({{"", "step,from,to\n9.0E+00,A,B\n1.0E+01,A,C\n1.1E+01,B,C\n", "solved"},
                 {"", "step,from,to\n2.0,A,B\n1.0,A,C\n3.0,B,C\n", "ambiguous"},
                 {"", "step,from,to\n1.0,A,B\n1.5,A,C\n3.0,B,C\n", "unreadable"}});
}

TEST(Records, APegMayBeAnOrdinalWithAPoint) { expect_read("", "{2}. siradan diski alip {3}. siraya koy."); }

TEST(Records, ADiskOnAnArrowBetweenNumbersAccusesNobody) {
  hanoi::expect({{"", "1 --1--> 2\n1 --2--> 3\n2 --1--> 3\n", "ambiguous"}});
}

TEST(Records, TheIndexThatRPrintsIsNoDisk) {
  expect_read("", R"([1] "{2} -> {3}")");
  expect_read("", R"([1] "Mover disco {1} de {2} para {3}")");
}

TEST(Records, APlannerMayPrintEachActionWithItsCost) {
  const std::string start = "Solution found!\nmove d1 d2 peg2 (1)\nmove d2 peg1 peg3 (1)\n";
  hanoi::expect({{"", start + "move d1 peg2 d2 (1)\nPlan cost: 3\n", "solved"},
                 {"", start + "move d1 peg2 peg1 (1)\n", "goal-not-met"}});
}

TEST(Records, AJumpMayBeAPlaceAndADirection) {
  for (const std::string_view format : {R"({{"i": {0}, "x": {2}, "y": {1}, "dir": "{3}"}})",
                                        R"({{"position": [{1}, {2}], "direction": "{3}", "ms": {0}}})"}) {
    const auto line = [&](int step, int row, int column, std::string_view direction) {
      return fmt::format(fmt::runtime(format), step, row, column, direction) + '\n';
    };
    const std::string start = line(1, 1, 3, "down") + line(2, 2, 1, "right") + line(3, 0, 2, "down");
    test::expect_cases(
        peg::make_checker, "board=english at-least=4",
        {{"", start + line(4, 0, 4, "left"), "solved"}, {"", start + line(4, 0, 2, "right"), "no-peg@4"}});
  }
}

TEST(Records, AJumpMayBeAnElementOfXml) {
  const std::string first = "<move step=\"1\" source=\"4\" target=\"1\" jumped=\"2\"/>\n";
  test::expect_cases(peg::make_checker, "board=triangle5 partial",
                     {{"", first + R"(<move step="2" source="6" target="4" jumped="5"/>)", "legal"},
                      {"", first + R"(<move step="2" source="6" target="1" jumped="3"/>)", "occupied@2"}});
}

}  // namespace
}  // namespace referee::propose
