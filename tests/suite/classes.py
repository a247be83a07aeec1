"""A class of authors: patterns, missing answers, groups, feedback and programs."""

import csv
import json
import os
import sys
from pathlib import Path

from workspace import SOLUTION, Workspace, record

WRONG = "A->B\nA->B\n"
HANOI = ("--set", "puzzle=hanoi")
ANSWERS = (*HANOI, "--pattern", "answers/{student}/{disks}.txt")


class Classroom(Workspace):
    def hand_in(self):
        self.write("answers/ada/1.txt", "A->C\n")
        self.write("answers/ada/2.txt", SOLUTION)
        self.write("answers/bob/2.txt", WRONG)

    def reasons(self, *words, text="", exit_code):
        return {v["id"]: v["reason"] for v in self.verdicts(*words, text=text, exit_code=exit_code)}

    def groups(self, *words, text="", exit_code):
        summary = json.loads(self.verify(*words, "--format", "summary", text=text, exit_code=exit_code))
        return [(group["key"], group["accepted"], group["answers"]) for group in summary["groups"]]


class Patterns(Classroom):
    def test_a_placeholder_sets_a_setting_or_goes_into_meta(self):
        self.hand_in()
        found = [(v["id"], v["size"], v["meta"], v["passed"]) for v in self.verdicts(*ANSWERS, exit_code=1)]
        self.assertEqual(
            found,
            [
                ("answers/ada/1.txt", "1 disk", {"student": "ada"}, True),
                ("answers/ada/2.txt", "2 disks", {"student": "ada"}, True),
                ("answers/bob/2.txt", "2 disks", {"student": "bob"}, False),
            ],
        )

    def test_a_pattern_in_toml_starts_from_the_suite_and_adds_to_meta(self):
        self.write("hw/in/x/y/mary-jo-02.v1.txt", SOLUTION)
        self.write("hw/in/mary-jo-two.v1.txt", WRONG)
        self.write("hw/s.toml", '[[case]]\npattern = "in/**/{who}-{disks}.?[0-9].*"\nmeta = {hw = 3}\n')
        (verdict,) = self.verdicts("hw/s.toml", *HANOI, exit_code=0)
        self.assertEqual(verdict["meta"], {"hw": 3, "who": "mary-jo"})

    def test_a_repeated_placeholder_stands_for_one_text(self):
        self.write("a/a.txt", SOLUTION)
        self.write("a/b.txt", WRONG)
        words = (*HANOI, "--set", "disks=2", "--pattern", "{who}/{who}.txt")
        self.assertEqual(self.reasons(*words, exit_code=0), {"a/a.txt": "solved"})

    def test_a_brace_in_a_glob_is_itself(self):
        self.write("{x}.txt", SOLUTION)
        self.write("y.txt", WRONG)
        self.write("s.toml", '[[case]]\npuzzle = "hanoi"\ndisks = 2\nanswers = "{x}.txt"\n')
        self.assertEqual(self.reasons("s.toml", exit_code=0), {"{x}.txt": "solved"})

    def test_a_pattern_that_is_broken_or_matches_nothing_is_an_error(self):
        self.assertIn("opens no placeholder", self.verify(*HANOI, "--pattern", "{a", exit_code=3))
        self.assertIn("no file matches", self.verify(*ANSWERS, exit_code=3))
        self.assertIn("no file matches", self.verify(*ANSWERS, "--each", "disks=1,2", exit_code=3))

    def test_set_fills_in_what_a_record_lacks(self):
        text = '{"id":"a","answer":"A->C"}\n' + record("b", meta={"own": 1})
        verdicts = self.verdicts(*HANOI, "--set", "disks=1", "--set", "meta.hw=x", text=text, exit_code=0)
        self.assertEqual([v["size"] for v in verdicts], ["1 disk", "2 disks"])
        self.assertEqual([v["meta"] for v in verdicts], [{"hw": "x"}, {"hw": "x", "own": 1}])

    def test_a_bad_flag_is_named(self):
        for words, message in [
            (("--set", "disks"), "--set: 'disks' is not KEY=VALUE"),
            (("--set", "optimum=true"), "--set: 'optimum' is not a field"),
            (("--set", "disks=1", "--set", "disks=2"), "--set: 'disks' is given more than once"),
            (("--each", "disks=1,"), "--each: a value of 'disks' is empty"),
            (("--group-by", "a,,b"), "--group-by: a value is empty"),
            (("--feedback", "out"), "--feedback: it needs --group-by"),
            (("--gradebook", "out"), "--gradebook: it needs --group-by"),
            (("--merge", "--covers", "*"), "--covers: it cannot be given together with --merge"),
        ]:
            self.verify(*words, exit_code=3)
            self.assertIn(message, self.errors)

    def test_a_file_that_no_case_checks_fails_the_run(self):
        self.write("answers/ada/2.txt", SOLUTION)
        self.verify(*ANSWERS, "--covers", "./answers/**", exit_code=0)
        self.write("answers/ada/notes.txt", "garbage")
        self.verify(*ANSWERS, exit_code=0)
        self.assertEqual(
            self.reasons(*ANSWERS, "--covers", "answers/**", "--set", "expect=solved", exit_code=1),
            {"answers/ada/2.txt": "solved", "answers/ada/notes.txt": "not-covered"},
        )
        self.assertIn("no file matches 'typo/*'", self.verify(*ANSWERS, "--covers", "typo/*", exit_code=3))

    def test_a_record_covers_its_file_and_a_suite_covers_itself(self):
        self.write("hw/a.txt", SOLUTION)
        self.write("hw/s.jsonl", record("a", None, **{"answer-file": "a.txt"}))
        self.assertEqual(self.reasons("hw/s.jsonl", "--covers", "hw/*", exit_code=0), {"a": "solved"})

    def test_no_report_replaces_an_answer_even_one_that_is_not_opened(self):
        self.hand_in()
        answer = "answers/bob/2.txt"
        for words in [
            ("--csv", answer, "--shard", "1/3"),
            ("--csv", answer, "--set", 'run=["true","{file}"]'),
            ("--feedback", "answers/bob", "--group-by", "disks"),
        ]:
            self.verify(*ANSWERS, *words, exit_code=3)
            self.assertIn("it is an input", self.errors)
            self.assertEqual(self.read(answer), WRONG)

    def test_each_author_owes_each_size_even_with_an_empty_folder(self):
        self.hand_in()
        (self.folder / "answers/cy").mkdir()
        self.write("s.toml", '[[case]]\npattern = "answers/{student}/{disks}.txt"\ndisks = [1, 2]\n')
        for words in ((*ANSWERS, "--each", "disks=1,2"), ("s.toml", *HANOI)):
            missing = [name for name, why in self.reasons(*words, exit_code=1).items() if why == "missing"]
            self.assertEqual(missing, ["answers/bob/1.txt", "answers/cy/1.txt", "answers/cy/2.txt"])

    def test_a_missing_answer_is_never_what_was_expected(self):
        self.write("answers/bob/2.txt", WRONG)
        words = (*ANSWERS, "--set", "expect=rejected", "--each", "disks=2")
        self.verify(*words, exit_code=0)
        self.assertIn("answers/ada/2.txt", self.verify(*words, "--each", "student=ada,bob", exit_code=1))


class Groups(Classroom):
    def test_every_report_of_groups_has_the_totals(self):
        self.hand_in()
        words = (*ANSWERS, "--group-by", "student")
        self.assertEqual(
            self.groups(*words, exit_code=1), [({"student": "ada"}, 2, 2), ({"student": "bob"}, 0, 1)]
        )
        text = self.verify(*words, "--markdown", "m.md", "--gradebook", "g.csv", exit_code=1)
        self.assertRegex(text, r"Accepted, by student\n  ada .* 2 of 2 \(.*\n  bob .* 0 of 1 \(.*\n")
        self.assertIn("| ` bob ` | 0.0% | 0 of 1 | 0 |", self.read("m.md"))
        self.assertEqual(
            self.read("g.csv").splitlines(),
            [
                '"student",answers,accepted,passed,errors,points,max_points',
                '"ada",2,2,2,0,2,2',
                '"bob",1,0,0,0,0,1',
            ],
        )

    def test_a_stray_file_is_in_no_group_and_a_missing_one_hides_no_mistake(self):
        self.hand_in()
        self.write("answers/stray", "")
        words = ("--each", "disks=1,2", "--covers", "answers/**", "--group-by", "student", "--feedback", "f")
        self.assertEqual(
            self.groups(*ANSWERS, *words, exit_code=1),
            [({"student": "ada"}, 2, 2), ({"student": "bob"}, 0, 2)],
        )
        self.assertIn("The first mistake\nanswers/bob/2.txt:2:1:", self.read("f/bob.txt"))

    def test_keys_may_be_fields_and_may_be_lacking(self):
        text = record("a", meta={"m": "x"}) + record("b", disks="2", meta={"m": "x"}) + record("c", disks=10)
        self.assertEqual(
            self.groups("--group-by", "disks,m", text=text, exit_code=1),
            [({"disks": 2, "m": "x"}, 2, 2), ({"disks": 10, "m": None}, 0, 1)],
        )
        self.verify("--group-by", "typo", text=record("a"), exit_code=0)
        self.assertIn("no case has 'typo'", self.errors)

    def test_a_merge_gives_what_one_run_does(self):
        self.hand_in()
        self.write("answers/stray", "")
        words = (*ANSWERS, "--each", "disks=1,2", "--covers", "answers/**", "--group-by", "student,disks")
        for shard in "12":
            self.verify(*words, "--shard", f"{shard}/2", "--json", shard, exit_code=1)
        for name in ("text", "json", "summary", "markdown", "gradebook"):
            merged = self.verify("--merge", "1", "2", "--format", name, "--feedback", "merged", exit_code=1)
            self.assertEqual(merged, self.verify(*words, "--format", name, "--feedback", "one", exit_code=1))
        self.assertEqual(self.read("merged/bob,2.txt"), self.read("one/bob,2.txt"))

    def test_shards_with_no_groups_can_be_grouped_by_meta(self):
        self.hand_in()
        self.verify(*ANSWERS, "--shard", "1/1", "--json", "1", exit_code=1)
        self.assertEqual(
            self.groups("--merge", "1", "--group-by", "student", exit_code=1),
            [({"student": "ada"}, 2, 2), ({"student": "bob"}, 0, 1)],
        )
        self.verify("--merge", "1", "--feedback", "out", exit_code=3)

    def test_feedback_says_what_passed_and_draws_the_first_mistake(self):
        meta = {"who": "ada"}
        text = record("one", meta=meta) + record("secret", "", meta=meta, visibility="hidden")
        text += record("two", WRONG, meta=meta) + record("three", "C->A", meta=meta)
        shown = self.verify("--group-by", "who", "--feedback", "out/new", text=text, exit_code=1)
        listing, mistake = self.read("out/new/ada.txt").split("The first mistake\n")
        self.assertIn("ada: 1 of 3 cases passed, and 1 not shown\n\nPassed\n  one: solved", listing)
        self.assertNotIn("secret", listing + mistake)
        self.assertIn("disk 2 cannot go on disk 1", mistake)
        self.assertGreater(len(mistake.splitlines()), 4)
        self.assertIn(mistake, shown)

    def test_feedback_shows_the_wasted_move_of_an_answer_that_passed(self):
        text = record("long", "A->C\nC->B\nA->C\nB->C\n", meta={"who": "ada"})
        self.verify("--group-by", "who", "--feedback", "out", text=text, exit_code=0)
        self.assertIn("line 1: move 1 came no nearer the goal", self.read("out/ada.txt"))
        self.verify("--shard", "1/1", "--json", "shard", text=text, exit_code=0)
        self.verify("--merge", "shard", "--group-by", "who", "--feedback", "merged", exit_code=0)
        self.assertEqual(self.read("merged/ada.txt"), self.read("out/ada.txt"))

    def test_any_key_gets_a_file_of_its_own_and_stays_text(self):
        names = ["../up", "/abs", "a/b", "a_b", "A_B", "", None, "null", ".", "-rf", "=1+1", "\x1b[2J", "李"]
        names += ["x" * 999, "x" * 998, "\ud800", "\ud801"]
        text = "".join(record(str(at), meta={"who": name}) for at, name in enumerate(names))
        shown = self.verify(
            "--group-by", "who", "--feedback", "out", "--gradebook", "g", text=text, exit_code=0
        )
        self.assertNotIn("\x1b", shown)
        self.assertEqual(sorted(os.listdir(self.folder)), ["g", "out"])
        files = os.listdir(self.folder / "out")
        self.assertEqual(len({name.lower() for name in files}), 2 * len(names))
        for name in files:
            self.assertRegex(name, r"^[\w+][\w.+-]{0,120}\.(txt|html)$")
        self.assertIn("'=1+1", [row[0] for row in csv.reader(self.read("g").splitlines())])


SOLVER = """import contextlib, os, sys, time
def solve(n, a, b, c):
    if n:
        solve(n - 1, a, c, b)
        print(LINE.format(disk=n, a="ABC"[a], c="ABC"[c], i=a + 1, k=c + 1), flush=True)
        solve(n - 1, b, a, c)
def note():
    with contextlib.suppress(PermissionError), open("pids", "a") as pids:
        print(os.getpid(), file=pids)
note()
LINE = {line!r}
n = int(input())
"""
ENGLISH = "Move disk {disk} from {a} to {c}"
SOLVE = "solve(n, 0, 1, 2)\n"
FORK = """ready, tell = os.pipe()
if os.fork() == 0:
    note()
    os.write(tell, b"x")
    time.sleep(600)
os.read(ready, 1)
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Programs(Classroom):
    command = json.dumps([sys.executable, "-S", "{file}"])

    def hand_in_program(self, name, body=SOLVE, line=ENGLISH):
        self.write(name, SOLVER.replace("{line!r}", repr(line)) + body)

    def test_one_command_grades_a_class(self):
        self.hand_in_program("class/english.py")
        self.hand_in_program("class/spanish.py", line="Mover disco {disk} de {a} a {c}")
        self.hand_in_program("class/pairs.py", line="{i} {k}")
        self.hand_in_program("class/a b;$(x).py")
        self.hand_in_program("class/loops.py", SOLVE + "while True: time.sleep(0.01)\n")
        self.hand_in_program("class/crashes.py", SOLVE + "assert n < 4, 'too deep'\n")
        self.hand_in_program("class/forks.py", FORK + SOLVE)
        self.hand_in_program("class/wrong.py", "solve(1, 0, 1, 2)\nsolve(n, 0, 2, 1)\n")
        marks = {"english": 2, "spanish": 2, "pairs": 2, "a b;$(x)": 2, "forks": 2}
        marks |= {"crashes": 1, "loops": 0, "wrong": 0, "absent": 0}
        self.write(
            "class.toml",
            f'[[case]]\npuzzle = "hanoi"\npattern = "class/{{student}}.py"\nrun = {self.command}\n'
            f"disks = [3, 4]\ntime-limit = 4\neach.student = {json.dumps(list(marks))}\n",
        )
        words = ("--allow-run", "--group-by", "student", "--feedback", "out", "--covers", "class/**")
        words += ("--unconfined",)  # So that they can note their ids.
        groups = self.groups("class.toml", *words, "--html", "page.html", "-j", "2", exit_code=1)
        self.assertEqual(groups, [({"student": name}, marks[name], 2) for name in sorted(marks)])

        letters = {text.split(":")[0]: text for text in map(Path.read_text, (self.folder / "out").iterdir())}
        for name, mark in marks.items():
            self.assertIn(f"{name}: {mark} of 2 cases passed", letters[name])
        self.assertIn("too deep", letters["crashes"])
        self.assertRegex(letters["loops"], "time")
        self.assertIn("output of class/wrong.py[disks=3]:2:", letters["wrong"])
        self.assertIn("the file is missing", letters["absent"])
        pids = self.read("pids").split()
        self.assertEqual(len(pids), 8 * 2 + 2)  # Each ran once for a size, though the page has replays.
        self.assertEqual([pid for pid in pids if is_running(pid)], [])

    def test_nothing_runs_without_leave(self):
        self.hand_in_program("a.py")
        words = (*HANOI, "--set", "disks=2", "--pattern", "*.py", "--set", f"run={self.command}")
        self.assertEqual(self.reasons(*words, exit_code=3), {"a.py": "run-not-allowed"})
        self.verify(*words, "--unconfined", exit_code=3)
        self.assertFalse((self.folder / "pids").exists())
        self.assertEqual(self.reasons(*words, "--allow-run", exit_code=0), {"a.py": "solved"})

    def test_a_name_is_one_untouched_argument_and_no_option(self):
        names = ["-V.py", "{disks}.py", "{file}.py", "a\n'\"\\*.py"]
        for name in names:
            self.hand_in_program(name, f"assert sys.argv == [{'./' + name!r}, 'n=2']\n" + SOLVE)
        run = json.dumps([sys.executable, "{file}", "n={disks}"])
        words = (*HANOI, "--set", "disks=2", "--pattern", "{who}.py", "--set", f"run={run}", "--allow-run")
        self.assertEqual(self.reasons(*words, exit_code=0), dict.fromkeys(names, "solved"))

    def test_a_command_that_cannot_be_meant_is_an_error(self):
        self.write("a.py", "")
        for fields, message in [
            ({"run": "python3 {file}"}, "run: it must be a list of strings"),
            ({"run": ["true"], "answer-file": "a.py"}, "run: it has no {file}"),
            ({"run": ["true", "{file}"]}, "the case names no file"),
            ({"run": ["true", "{file}"], "answer-file": "b.py"}, "b.py"),
            ({"run": ["true"], "answer": SOLUTION}, "run: it cannot be given together with answer"),
            ({"run": ["true"], "time-limit": 0}, "time-limit"),
            ({"run": ["./no-such-program"]}, "no-such-program"),
        ]:
            text = record("a", **{"answer": None, **fields})
            self.assertIn(message, self.verify("--allow-run", text=text, exit_code=3))
