// The goals that --finish and a PDDL problem state, through the solver and the verifier.
#include <gtest/gtest.h>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace referee {
namespace {

int exit_code_on(std::string_view answer, std::vector<std::string> flags) {
  flags.insert(flags.begin(), "verify-peg");
  return test::run(std::move(flags), answer).exit_code;
}

TEST(Finish, SeveralHolesAreTheWholeFinalPosition) {
  const std::string solution = test::run({"solve-peg", "--board", "english", "--finish", "a4,d4,g4"}).out;
  EXPECT_EQ(exit_code_on(solution, {"--board", "english", "--finish", "g4 d4 a4"}), 0) << solution;
  EXPECT_EQ(exit_code_on("1-3", {"--board", "line6", "--fill", "1,2,6", "--finish", "3,6"}), 0);
  EXPECT_EQ(exit_code_on("1-3", {"--board", "line6", "--fill", "1,2,5,6", "--finish", "3,6"}), 1);
  EXPECT_EQ(exit_code_on("1-3", {"--board", "line6", "--fill", "1,2", "--finish", "3,6"}), 1);
}

TEST(Finish, WhatCouldBeARowAndAColumnIsRefused) {
  const auto refusal = [](const char* board, const char* finish) {
    return test::run({"solve-peg", "--board", board, "--finish", finish}).err;
  };
  EXPECT_TRUE(refusal("english", "3,4").ends_with("a row and a column; use names such as d4\n"));
  EXPECT_TRUE(refusal("triangle5", "3,3").ends_with("hole 3 is named twice\n"));
  EXPECT_TRUE(refusal("english", "a4,a1").ends_with("the board has no hole 'a1'\n"));
  EXPECT_TRUE(refusal("english", ",").ends_with("the board has no hole ','\n"));
}

TEST(Finish, TheGeneratorRefusesSeveralHoles) {
  const test::Finished run =
      test::run({"solve-peg", "--board", "english", "--finish", "a4,g4", "--generate", "1"});
  EXPECT_EQ(run.exit_code, 3);
  EXPECT_EQ(run.out, "");
}

TEST(Reach, APegMayMoveOnUnlessItMustStay) {
  EXPECT_EQ(exit_code_on("1-3 3-5", {"--board", "line5", "--fill", "1,2,4", "--reach", "3"}), 0);
  EXPECT_EQ(exit_code_on("1-3 3-5", {"--board", "line5", "--fill", "1,2,4", "--reach", "3", "--stay"}), 1);
  EXPECT_EQ(exit_code_on("1-3", {"--board", "line5", "--fill", "1,2,4", "--reach", "3", "--stay"}), 0);
}

TEST(Reach, PublishedInvasionProblemsAreDecided) {
  const auto data = test::shared_path("data/planning");
  if (!data) GTEST_SKIP() << "../shared/data is not there";
  EXPECT_EQ(test::run({"solve-peg", "--puzzle", *data + "/unsolve2016-row5-prob05.pddl"}).exit_code, 1);
  const std::string solvable = *data + "/unsolve2016-row5-satprob01.pddl";
  const std::string plan = test::run({"solve-peg", "--puzzle", solvable}).out;
  EXPECT_EQ(exit_code_on(plan, {"--puzzle", solvable}), 0) << plan;
}

}  // namespace
}  // namespace referee
