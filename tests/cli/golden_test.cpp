// A golden file is a transcript: each line that opens with "$ " is run in tests/cli/inputs, and
// what follows it must be its output, its standard error after "2> ", and its exit code.
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "cli/shell.hpp"
#include "referee/core/text.hpp"

namespace referee::test {
namespace {

std::string transcript_of(const std::string& command) {
  const Finished result = shell(command, source_path("tests/cli/inputs"));
  std::string text = "$ " + command + '\n' + result.out;
  for (const std::string_view line : lines_of(result.err)) text += "2> " + std::string(line) + '\n';
  return text + "[exit " + std::to_string(result.exit_code) + "]\n";
}

void expect_golden(const std::string& name) {
  const std::string path = source_path("tests/cli/golden/" + name);
  const std::string expected = file_text(path);
  std::vector<std::string> transcripts;
  for (const std::string_view line : lines_of(expected)) {
    if (line.starts_with("$ ")) transcripts.push_back(transcript_of(std::string(line.substr(2))));
  }
  ASSERT_FALSE(transcripts.empty());
  const std::string actual = joined(transcripts, "\n");
  if (std::getenv("REFEREE_REWRITE_GOLDEN") != nullptr) {
    std::ofstream(path, std::ios::binary) << actual;
  } else {
    EXPECT_EQ(actual, expected) << "if the change is meant, run tests/cli/rewrite-golden";
  }
}

TEST(Golden, HanoiVerdicts) { expect_golden("hanoi.txt"); }
TEST(Golden, PegVerdicts) { expect_golden("peg.txt"); }
TEST(Golden, TracesAndEachLine) { expect_golden("streams.txt"); }
TEST(Golden, Errors) { expect_golden("errors.txt"); }
TEST(Golden, Judges) { expect_golden("judges.txt"); }
TEST(Golden, Help) { expect_golden("help.txt"); }

TEST(Help, TheFlagsForJudgesAreListedOnlyOnRequest) {
  EXPECT_EQ(run({"verify-peg", "--help"}).out.find("--jury-length"), std::string::npos);
  EXPECT_NE(run({"verify-peg", "--help-all"}).out.find("--jury-length"), std::string::npos);
}

TEST(Help, AMistypedFlagGetsTheNearest) {
  for (const auto& [typed, advice] : {std::pair{"--optmial", "did you mean --optimal?"},
                                      {"--max_moves=3", "did you mean --max-moves?"},
                                      {"-strict", "did you mean --strict?"},
                                      {"--banana", "--help lists them"}}) {
    const std::string said = run({"verify-hanoi", typed}).err;
    EXPECT_NE(said.find(advice), std::string::npos) << said;
  }
}

}  // namespace
}  // namespace referee::test
