// --run: programs that are right, wrong, slow or untidy.
#include <gtest/gtest.h>

#include "cli/shell.hpp"

namespace referee::test {
namespace {

class Programs : public testing::Test {
 protected:
  /// Checks a shell script as a program for two disks. `solve` prints a solution.
  Finished check(const std::string& script, const std::string& flags = "--time-limit 600") const {
    folder.write("program", "solve() { printf 'A->B\\nA->C\\nB->C\\n'; }\n" + script);
    return in_folder("verify-hanoi -n 2 --format json --run 'bash program' " + flags);
  }
  Finished in_folder(const std::string& script) const { return shell(script, folder.path()); }

  static void expect(const Finished& result, int exit_code, std::string_view part) {
    EXPECT_EQ(result.exit_code, exit_code) << result.out << result.err;
    EXPECT_TRUE(contains(result.out + result.err, part)) << result.out << result.err;
  }

  /// How many of the processes in the file `ids` are alive, of how many.
  std::string survivors() const {
    return in_folder("for id in $(<ids); do kill -0 $id && ((++n)); done; echo ${n-0}/$(wc -l <ids)").out;
  }

  static constexpr const char* kFreely = "--time-limit 600 --unconfined";  // So that it can write `ids`.
  /// Starts a child, and an orphan in a session of its own. Both hold the output open.
  const std::string family = R"(echo $$ >ids; sleep 900 & echo $! >>ids
(setsid bash -c 'echo $$ >>ids; exec sleep 900' &)
until [[ $(wc -l <ids) == 3 ]]; do sleep 0.01; done
)";
  TemporaryDirectory folder;
};

TEST_F(Programs, TheSizeIsOnStandardInputAndInTheArguments) {
  folder.write("program", "cat >seen; printf '<%s>' \"$@\" >>seen");
  in_folder("verify-hanoi -n 07 --pegs 4 --run 'bash program {disks} n={disks}' --unconfined");
  EXPECT_EQ(file_text(folder.path("seen")), "7\n<7><n=7>");
  in_folder("verify-peg --board english --run 'bash program {board}' --unconfined");
  EXPECT_EQ(file_text(folder.path("seen")), "english\n<english>");
}

TEST_F(Programs, ACommandIsQuotedAsInAShellButNothingIsExpanded) {
  folder.write("program", "printf '<%s>' \"$@\" >seen");
  run({"verify-hanoi", "-n", "1", "--unconfined", "--run",
       R"(bash  program 'a b'"c\"\d" '' e\ f $HOME * ;$(x))"},
      "", folder.path());
  EXPECT_EQ(file_text(folder.path("seen")), R"(<a bc"\d><><e f><$HOME><*><;$(x)>)");
}

TEST_F(Programs, OneThatEndsWellIsJudgedByItsOutput) {
  expect(check("solve; head -c 300000 /dev/zero >&2"), 0, R"("reason":"solved")");
  expect(check("echo 'A->B'"), 1, R"("reason":"goal-not-met")");
  expect(check("echo 'A->B'; echo 'A->'"), 2, R"("verdict":"malformed")");
}

TEST_F(Programs, ACrashIsRejectedWhateverWasPrinted) {
  const Finished late = check("solve; seq 9000 >&2; echo 'out of luck' >&2; exit 4");
  expect(late, 1, R"("reason":"crashed")");
  expect(late, 1, "the moves were right, but the program then exited with code 4: out of luck");
  expect(late, 1, R"("score":0,)");
  expect(late, 1, R"(8999\n9000\nout of luck\n")");
  expect(check("solve; kill -SEGV $$"), 1, "killed by signal 11 (SIGSEGV)");
  expect(check("yes 'A->B ?? C A' | head -n 90000; exit 1"), 1, R"("reason":"crashed")");
}

TEST_F(Programs, StandardErrorIsShownAsText) {
  folder.write("program", R"(printf 'File "x"\n::error::\033[2J\n' >&2; exit 1)");
  const Finished result = in_folder("verify-hanoi -n 2 --run 'bash program'");
  expect(result, 1, "  stderr: File \"x\"\n  stderr: ::error::");
  EXPECT_FALSE(contains(result.out, "\x1b"));
}

TEST_F(Programs, OneThatDoesNotEndIsTimedOut) {
  expect(check("solve; sleep 900", "--time-limit 0.2"), 1, R"("reason":"timed-out")");
  expect(check("solve; exec >&- 2>&-; sleep 900", "--time-limit 0.2"), 1, R"("reason":"timed-out")");
  expect(check("yes 'A->B B->A'", "--time-limit 0.01"), 1, R"("reason":"timed-out")");
}

TEST_F(Programs, EndlessOutputMeetsItsBound) {
  expect(check("solve; cat /dev/zero >&2"), 2, R"("reason":"over-limit")");
}

TEST_F(Programs, AnIllegalMoveStopsItAndStaysTheReason) {
  expect(check(family + "printf 'A->B\\nA->B\\nA->C\\n'; sleep 900", kFreely), 1,
         R"("reason":"larger-on-smaller")");
  EXPECT_EQ(survivors(), "0/3\n");
  expect(check("printf 'A->B\\nA->B\\n'; exit 1"), 1, R"("reason":"larger-on-smaller")");
}

TEST_F(Programs, ChildrenThatHoldThePipeEndWithIt) {
  expect(check(family + "solve", kFreely), 0, R"("reason":"solved")");
  EXPECT_EQ(survivors(), "0/3\n");
}

TEST_F(Programs, NoProcessOutlivesAKilledVerifier) {
  folder.write("program", family + "echo >ready; sleep 900");
  for (const std::string signal : {"TERM", "KILL"}) {
    in_folder(
        "rm -f ready; mkfifo ready; verify-hanoi -n 2 --run 'bash program' --time-limit 600 --unconfined &\n"
        "read <ready; kill -" +
        signal +
        " $!; for id in $(<ids); do for _ in {1..3000}; do\n"
        "kill -0 $id || break; sleep 0.01; done; done");
    EXPECT_EQ(survivors(), "0/3\n") << signal;
  }
}

TEST_F(Programs, WhatCannotBeRunIsAnError) {
  expect(in_folder("verify-hanoi -n 2 --run ./absent"), 3, "cannot run './absent': No such file");
  expect(in_folder("echo true >bare; chmod +x bare; verify-hanoi -n 2 --run ./bare"), 3, "Exec format error");
  expect(in_folder("verify-hanoi -n 2 --run ' '"), 3, "the command to run is empty");
  expect(in_folder("verify-hanoi -n 2 --run 'a \"b'"), 3, "leaves a \" open");
  expect(in_folder("verify-hanoi --run true"), 3, "must be told the puzzle's size");
  expect(in_folder("verify-hanoi -n 2 --run true file"), 3, "there is no FILE");
  expect(in_folder("verify-hanoi -n 2 --time-limit 1"), 3, "it needs --run");
  for (const std::string limit : {"0", "-1", "nan", "inf", "2s", "''"})
    expect(check("solve", "--time-limit " + limit), 3, "is not a number of seconds");
}

TEST_F(Programs, AConfinedOneHasOnlyAFewVariablesAndAScratchFolder) {
  const Finished result =
      check(R"([[ $HOME == "$TMPDIR" ]] && echo x >~/note && cat ~/note >/dev/null || exit 9
    env | cut -d= -f1 | grep -vxE 'PWD|SHLVL|_' | sort | xargs >&2; exit 1)");
  expect(result, 1, "code 1: HOME JAVA_TOOL_OPTIONS LANG PATH TMPDIR (it was confined; --allow-read PATH");
}

TEST_F(Programs, AConfinedOneReadsWhatItsCommandNamesAndWhatIsAllowed) {
  folder.write("data/answer", "A->B A->C B->C");
  expect(check("cat data/answer"), 1, "Permission denied");
  expect(check("cat data/answer", "--allow-read data --allow-read /dev/null"), 0, R"("reason":"solved")");
  expect(in_folder("verify-hanoi -n 2 --run 'bash program data'"), 0, "solved");
  expect(check("", "--allow-read absent"), 3, "--allow-read: there is no file or folder 'absent'");
  expect(check("", "--memory-limit lots"), 3, "--memory-limit: expected a size");
  expect(check("", "--memory-limit 2G --unconfined"), 3, "cannot be given together");
  folder.write("board", "oo.\n");
  expect(in_folder("verify-peg --board board --run \"sh -c 'read b; grep -q o \\$b && echo a1-c1'\""), 0,
         "solved");
}

TEST_F(Programs, AScriptRunsUnderTheInterpreterThatPathGives) {
  folder.write("tools/bin/python3", "#!/bin/sh\ncat \"${0%/*}/../lib/answer\"");
  folder.write("tools/lib/answer", "A->B A->C B->C");
  folder.write("script", "#!/usr/bin/env python3\n");
  expect(in_folder("chmod +x script tools/bin/*; PATH=$PWD/tools/bin:$PATH verify-hanoi -n 2 --run ./script"),
         0, "solved");
}

TEST_F(Programs, AConfinedOneLeavesNoProcessOrFileEvenIfTheVerifierIsKilled) {
  folder.write("program", "mkdir -p ~/a/b; mkdir -m0 ~/shut; setsid sleep 900 & echo $! >~/id; sleep 900");
  const Finished result = in_folder(R"(mkdir scratch
    TMPDIR=$PWD/scratch verify-hanoi -n 2 --run 'bash program' --time-limit 600 &
    for _ in {1..3000}; do id=$(cat scratch/*/id) && [[ $id ]] && break; sleep 0.01; done
    kill -0 $id && echo alive; kill -KILL $!
    for _ in {1..3000}; do rmdir scratch && break; sleep 0.01; done
    kill -0 $id || echo gone; ls)");
  EXPECT_EQ(result.out, "alive\ngone\nprogram\n");
}

TEST_F(Programs, TooManyProcessesStopIt) {
  expect(check("for _ in {1..300}; do sleep 900 & done; wait", "--time-limit 600 --memory-limit 8G"), 1,
         "was stopped, since it had more than 256 processes");
}

}  // namespace
}  // namespace referee::test
