"""Games, generated puzzles, solutions, chats and rewards, in the Python package."""

import copy
import json
import os
import pickle
import random
import re
import subprocess
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace

import referee

sys.path.append(str(Path(__file__).resolve().parents[1] / "suite"))
from chats import CHATS, PRINTED

BIN = Path(os.environ["REFEREE_BIN"])
RIGHT = "A->B A->C B->C"
PUZZLES = [
    ("hanoi", {"disks": 3}),
    ("hanoi", {"disks": 2, "from_": "B", "to": "any"}),
    ("hanoi", {"disks": 3, "pegs": 4, "variant": "adjacent"}),
    ("hanoi", {"start": [[3], [2, 1], []], "goal": [[2], [3], [1]], "variant": "cyclic"}),
    ("peg", {"board": "english", "finish": "d4"}),
    ("peg", {"board": "triangle5", "vacate": 1}),
    ("peg", {"board": "4x4", "vacate": "a1", "diagonal": True, "at_least": 5}),
    ("peg", {"board": "xx.\n.x.\n...\n", "reach": "c1"}),
]


def output_of(program, *flags, text=""):
    return subprocess.run([BIN / program, *flags], input=text, capture_output=True, text=True).stdout


def says(content, role="assistant"):
    return {"role": role, "content": content}


class Games(unittest.TestCase):
    def test_random_play_agrees_with_the_verifier_on_the_whole_game(self):
        chance = random.Random(1)
        duotaire = {"board": "4x4", "vacate": "a1", "duotaire": True}
        for kind, settings in [*PUZZLES, ("peg", duotaire), ("peg", {**duotaire, "multi_jump": True})] * 3:
            game = referee.Game(kind, **settings)
            checker = referee.Checker(kind, partial=True, **settings)
            made, seen = [], set()
            while not game.done and len(made) < 40:
                legal = game.legal_moves
                seen.update(legal)
                allowed = {move for move in seen if checker.verify("\n".join([*made, move]))}
                self.assertEqual(allowed, set(legal), (settings, made))
                for move in seen - allowed:
                    self.assertFalse(game.step(move), (settings, made, move))
                made.append(chance.choice(legal))
                self.assertTrue(game.step(made[-1]), (settings, made))
                verdict = checker.verify("\n".join(made))
                self.assertEqual((game.state, game.solved), (verdict.state, verdict.goal_met))
            self.assertEqual(game.steps, len(made))

    def test_a_refused_step_changes_nothing_and_says_why(self):
        game = referee.Game("hanoi", disks=2)
        game.step("A->B")
        self.assertEqual(game.step("A->B"), (False, "larger-on-smaller", "disk 2 cannot go on disk 1"))
        for text, reason in [("", "no-moves"), ("A->C B->C", "too-many-moves"), ("A->C A->C", "empty-peg")]:
            self.assertEqual(game.step(text).reason, reason)
        for text in ("pass", "\ud800", b"\xff\0", "A->"):
            self.assertFalse(game.step(text))
        self.assertEqual((game.state, game.steps, game.done), ([[2], [1], []], 1, False))

    def test_each_step_may_have_its_own_notation(self):
        game = referee.Game("hanoi", disks=2)
        reasons = [game.step(text).reason for text in ("Move disk 1 from A to B", "[2, 0, 2]", "BC", "C->A")]
        self.assertEqual(reasons, ["legal", "legal", "solved", "already-over"])

    def test_a_solution_plays_line_by_line(self):
        for kind, settings, notations in [
            ("hanoi", {"disks": 4}, ["arrows", "pairs", "sentences", "pddl"]),
            ("peg", {"board": "triangle5", "vacate": 1}, [None, "hex", "directions"]),
            ("peg", {"board": "english"}, ["two-digit", "numbers", "coordinates"]),
            ("peg", {"board": "army", "rows": 2}, [None]),
        ]:
            for notation in notations:
                game = referee.Game(kind, **settings)
                for line in referee.solve(kind, notation=notation, **settings).splitlines():
                    self.assertTrue(game.step(line), (notation, line))
                self.assertTrue(game.solved and game.done)

    def test_the_first_numbered_move_settles_the_numbering(self):
        game = referee.Game("hanoi", disks=2)
        self.assertTrue(all(map(game.step, ["0 1", "0 2", "1 2"])) and game.solved)

    def test_pegs_keep_their_roles(self):
        game = referee.Game("hanoi", disks=2, from_="B", to="A")
        steps = ["source -> auxiliary", "source -> target", "auxiliary -> target"]
        self.assertTrue(all(map(game.step, steps)) and game.solved)

    def test_a_game_with_no_move_left_is_done_but_not_solved(self):
        game = referee.Game("peg", board="line6", fill="a1,b1,f1")
        self.assertTrue(game.step("a1-c1"))
        self.assertEqual((game.done, game.solved, game.legal_moves), (True, False, []))

    def test_a_duotaire_turn_is_a_chain_only_under_multi_jump(self):
        settings = {"board": "line5", "fill": "a1,b1,d1", "duotaire": True}
        self.assertEqual(referee.Game("peg", **settings).step("a1-c1-e1").reason, "one-jump-a-turn")
        self.assertEqual(referee.Game("peg", multi_jump=True, **settings).legal_moves, ["a1-c1", "a1-c1-e1"])

    def test_a_copy_goes_its_own_way(self):
        game = referee.Game("hanoi", disks=2)
        game.step("A->B")
        for other in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
            self.assertTrue(other.step("A->C"))
            self.assertEqual((other.state, game.state), ([[], [1], [2]], [[2], [1], []]))

    def test_settings_that_make_no_game_raise(self):
        for kind, settings, cause in [
            ("hanoi", {}, "required"),
            ("hanoi", {"disks": 2, "optimal": True}, "whole answer"),
            ("hanoi", {"disks": 1, "position": [[], [1], []]}, "position"),
            ("peg", {"board": "english", "certificate": True}, "not a game"),
            ("chess", {}, "not a puzzle"),
        ]:
            self.assertRaisesRegex(referee.Error, cause, referee.Game, kind, **settings)


class Puzzles(unittest.TestCase):
    def test_generated_records_are_the_solvers_and_are_accepted(self):
        for kind, name, size in [("hanoi", "disks", "4"), ("peg", "board", "english")]:
            records = referee.generate(kind, 5, seed=7, **{name: size})
            self.assertEqual([verdict.reason for verdict in referee.verify_batch(records)], ["solved"] * 5)
            self.assertEqual(len({record["prompt"] for record in records}), 5)
            printed = output_of(f"solve-{kind}", f"--{name}", size, "--generate", "5", "--seed", "7")
            given = [{name: value for name, value in row.items() if value is not None} for row in records]
            self.assertEqual(given, [json.loads(line) for line in printed.splitlines()])

    def test_rows_of_any_puzzles_have_the_same_keys_and_are_a_suite(self):
        rows = [
            *referee.generate("hanoi", disks=2),
            *referee.generate("hanoi", disks=3, variant="adjacent", to="any"),
            *referee.generate("peg", board="english", finish="d4", pegs=4),
            *referee.generate("peg", board="xxxx\nxxxx\nxxxx\n", diagonal=True, pegs=4),
        ]
        self.assertEqual([list(row) for row in rows], [list(rows[0])] * 4)
        self.assertEqual([row["variant"] for row in rows], [None, "adjacent", None, None])
        report = output_of("verify-suite", text="\n".join(map(json.dumps, rows)))
        self.assertIn("PASSED: 4 of 4 cases", report)

    def test_a_seed_gives_the_same_puzzle_everywhere(self):
        self.assertEqual(referee.generate("hanoi", disks=4, seed=1)[0]["start"], [[3], [2], [4, 1]])
        self.assertEqual(referee.generate("peg", board="triangle5", seed=1)[0]["fill"], "2,4,7,8,10,14,15")

    def test_a_prompt_gives_the_start_the_goal_and_the_marks(self):
        text = referee.prompt("hanoi", disks=2, to="B", optimal=True)
        for part in ("A: 2 1", "all the disks on peg B", "as few moves", "between <answer> and </answer>"):
            self.assertIn(part, text)
        text = referee.prompt("peg", board="line4", fill="a1,b1", finish="c1")
        for part in ("Pegs: a1 b1", "one peg, in hole c1"):
            self.assertIn(part, text)

    def test_a_solution_is_accepted(self):
        for kind, settings in [*PUZZLES, ("hanoi", {"disks": 40}), ("hanoi", {"disks": 2, "extract": True})]:
            self.assertTrue(
                referee.Checker(kind, **settings).verify(referee.solve(kind, **settings)), settings
            )

    def test_no_solution_is_none_and_giving_up_is_an_error(self):
        self.assertIsNone(referee.solve("peg", board="european"))
        self.assertIsNone(referee.solve("peg", board="triangle5", vacate=1, max_moves=3))
        self.assertIsNone(referee.solve("hanoi", disks=3, max_moves=6))
        with self.assertRaises(referee.Error) as caught:
            referee.solve("peg", board="english", time_limit=1e-9)
        self.assertEqual(caught.exception.reason, "gave-up")
        self.assertRaisesRegex(referee.Error, "diskz", referee.generate, "hanoi", diskz=3)

    def test_the_library_needs_no_linear_solver(self):
        library = Path(referee.__file__).with_name("libreferee.so").read_bytes()
        self.assertEqual([name for name in (b"libClp", b"liblapack", b"Clp_") if name in library], [])


class Chats(unittest.TestCase):
    def test_only_the_last_reply_counts_as_in_a_suite(self):
        parts = [{"type": "thinking", "text": "A->B A->B"}, {"type": "text", "text": RIGHT}]
        answers = [
            [says("A->C"), says(RIGHT), says("thanks", "user")],
            [says(parts)],
            [says(RIGHT), says("A->B A->B")],
            [says(RIGHT, "system")],
            [says(None)],
            [[1, 0, 1], [2, 0, 2], [1, 1, 2]],
        ]
        expected = ["solved", "solved", "larger-on-smaller", "no-moves", "no-moves", "solved"]
        records = [{"id": str(n), "puzzle": "hanoi", "disks": 2, "answer": a} for n, a in enumerate(answers)]
        self.assertEqual([verdict.reason for verdict in referee.verify_batch(records)], expected)
        self.assertEqual([referee.verify_hanoi(answer, disks=2).reason for answer in answers], expected)
        report = output_of("verify-suite", "-", "--format", "json", text="\n".join(map(json.dumps, records)))
        self.assertEqual(re.findall(r'"reason":"([a-z-]+)"', report), expected)

    def test_every_call_reads_a_chat_as_a_suite_does(self):
        stored = [(form(chat), reason) for chat, reason in CHATS for form in (list, json.dumps, repr)]
        answers, expected = map(list, zip(*stored, *PRINTED))  # noqa: B905
        checker = referee.Checker("hanoi", disks=2, extract=True)
        self.assertEqual([checker.verify(answer).reason for answer in answers], expected)
        self.assertEqual([verdict.to_dict()["reason"] for verdict in checker.verify_batch(answers)], expected)
        rewards = referee.reward("hanoi", disks=2, binary=True)(answers)
        self.assertEqual(rewards, [reason == "solved" for reason in expected])

    def test_one_message_and_the_objects_of_an_sdk_are_chats(self):
        class Dumped(SimpleNamespace):
            def model_dump(self):
                return vars(self)

        parts = [Dumped(text="A->B A->B", thought=True), Dumped(text=RIGHT, thought_signature=b"\xff")]
        for answer in (says(RIGHT), parts, Dumped(**says(RIGHT))):
            self.assertEqual(referee.verify_hanoi(answer, disks=2).reason, "solved")

    def test_none_is_malformed_even_where_no_move_is_needed(self):
        verdicts = referee.Checker("hanoi", disks=0).verify_batch([None, ""])
        self.assertEqual([(v.verdict, v.reason, v.score) for v in verdicts][0], ("malformed", "no-moves", 0))
        self.assertTrue(verdicts[1])


class Rewards(unittest.TestCase):
    def test_it_takes_what_the_trainer_passes(self):
        reward = pickle.loads(pickle.dumps(referee.reward("hanoi", binary=True)))
        rewards = reward(
            prompts=["?"] * 4,
            completions=[RIGHT, [says(RIGHT)], RIGHT, None],
            completion_ids=[[1]] * 4,
            trainer_state=object(),
            disks=[2, 2, 3, 2],
            answer=[RIGHT] * 4,
            source=["x"] * 4,
        )
        self.assertEqual((rewards, reward.__name__), ([1.0, 1.0, 0.0, 0.0], "referee_hanoi"))

    def test_generated_records_are_a_dataset(self):
        rows = referee.generate("hanoi", 2, disks=3) + referee.generate("peg", 2, board="english")
        columns = {name: [row.get(name) for row in rows] for name in {*rows[0], *rows[-1]} - {"prompt"}}
        reward = referee.reward(first_peg=0)
        self.assertEqual(reward(completions=columns["answer"], **columns), [1.0] * 4)
        self.assertLessEqual(max(reward(completions=columns["answer"][::-1], **columns)), 0.5)

    def test_with_no_settings_a_reply_that_is_tagged_as_the_prompt_asks_gets_its_due(self):
        rows = referee.generate("hanoi", 5, disks=3) + referee.generate("hanoi", 5, disks=2, variant="cyclic")
        rows += referee.generate("peg", 5, board="english") + referee.generate("peg", 5, board="triangle5")
        columns = {name: [row[name] for row in rows] for name in rows[0]}
        for reply, due in {
            "<answer>\n{}\n</answer>": 1,
            "First A->C, or d2-d4? No: disk 1 goes from A to B, and 4 jumps to 1.\n<answer>{}</answer>": 1,
            "<think>A->B\nA->B</think>\n<answer>A->A</answer> Oops.\n<answer>\n{}\n</answer>\nDone.": 1,
            "<think><answer>{}</answer></think> I give up.": 0,
            "<think>\n{}\n": 0,
        }.items():
            completions = [[says(reply.format(row["answer"]))] for row in rows]
            self.assertEqual(referee.reward()(completions=completions, **columns), [due] * 20, reply)

    def test_a_setting_may_say_that_the_whole_completion_is_the_answer(self):
        program = referee.solve("hanoi", disks=2, notation="program")
        for settings in ({"extract": False}, {"notation": "program"}):
            self.assertEqual(referee.reward("hanoi", disks=2, **settings)([program]), [1])
        self.assertEqual(
            referee.reward("hanoi", disks=2, strict=True)([RIGHT, f"<answer>{RIGHT}</answer>"]), [1, 0]
        )
        certificate = output_of("solve-peg", "--board", "european", "--certificate", "-")
        self.assertEqual(
            referee.reward("peg", board="european", certificate=True, binary=True)([certificate]), [1]
        )

    def test_a_row_of_another_task_gets_none(self):
        columns = {"puzzle": [None, "hanoi", float("nan"), "peg"], "disks": [None, 2, None, None]}
        columns["board"] = [None, None, None, "english"]
        self.assertEqual(referee.reward()([RIGHT] * 4, **columns), [None, 1, None, 0])
        self.assertEqual(referee.reward("hanoi")([RIGHT] * 4, **columns), [None, 1, None, None])
        with self.assertRaisesRegex(referee.Error, "^record 1: "):
            referee.reward()([RIGHT] * 2, puzzle=[None, "hanoi"])

    def test_the_values_of_a_data_frame_are_taken(self):
        class Array(bytearray):
            """As with NumPy's arrays of objects, its memory does not tell its items."""

            def __init__(self, *items):
                self.tolist = lambda: list(items)

        nan = float("nan")
        rewards = referee.reward(binary=True)(
            completions=[RIGHT, Array(says(RIGHT)), RIGHT, nan],
            puzzle=["hanoi"] * 4,
            disks=[2.0, nan, nan, 2.0],
            variant=[nan] * 4,
            start=[nan, Array(Array(2, 1), Array(), Array()), Array(Array(), Array(2.0, 1.0), Array()), nan],
        )
        self.assertEqual(rewards, [1, 1, 0, 0])

    def test_the_reward_is_the_score_and_its_settings_override_columns(self):
        rewards = referee.reward("hanoi", disks=2)(completions=["A->B"], disks=[9])
        self.assertEqual(rewards, [referee.verify_hanoi("A->B", disks=2).score])

    def test_pinned_marks_reward_only_what_the_prompt_asks_for(self):
        for kind, settings in PUZZLES:
            marked = {"answer_between": "<m>,</m>", "strict": True, **settings}
            answer = referee.solve(kind, **marked)
            replies = ["Let me see.\n" + answer, answer.replace("m>", "n>"), answer + "<m></m>"]
            self.assertEqual(referee.reward(kind, binary=True, **marked)(replies), [1, 0, 0], settings)
        row = referee.generate("hanoi", disks=2, answer_between="<m>,</m>")[0]
        self.assertIn("between <m> and </m>", row["prompt"])

    def test_trouble_raises_and_is_never_a_reward(self):
        self.assertRaisesRegex(referee.Error, "diskz", referee.reward, "hanoi", diskz=2)
        self.assertRaisesRegex(referee.Error, "required", referee.reward("hanoi"), completions=[RIGHT])
        self.assertRaisesRegex(referee.Error, "disks", referee.reward("hanoi"), completions=[RIGHT], disks=2)
        self.assertRaisesRegex(referee.Error, "kind", referee.reward(), completions=[RIGHT])

    def test_the_example_in_the_manual_runs(self):
        manual = (Path(__file__).resolve().parents[2] / "docs/reference/library.md").read_text()
        example = re.search("### Training.*?```python\n(.*?)```", manual, re.DOTALL)[1]
        self.assertEqual(subprocess.run([sys.executable, "-B", "-c", example]).returncode, 0)


if __name__ == "__main__":
    unittest.main()
