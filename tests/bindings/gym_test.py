"""The Gymnasium environment. Without Gymnasium it exits with 77, which CTest shows as skipped."""

import sys
import unittest
import warnings

try:
    import gymnasium
    from gymnasium.utils.env_checker import check_env
except ImportError:
    print("Skipped: this Python has no gymnasium.")
    sys.exit(77)

import referee


def make(**settings):
    return gymnasium.make("referee.gym:referee/Puzzle-v0", **settings)


class Environment(unittest.TestCase):
    def test_an_episode_ends_after_so_many_steps(self):
        environment = make(kind="hanoi", disks=3, max_steps=3)
        for _ in range(2):
            environment.reset()
            ends = [environment.step(action)[2:4] for action in ("A->B", "nonsense", "B->A")]
            self.assertEqual(ends, [(False, False), (False, False), (False, True)])

    def test_gymnasiums_own_check_has_nothing_to_say(self):
        for settings in [
            {"kind": "hanoi", "disks": 3},
            {"kind": "hanoi", "disks": 5, "variant": "cyclic", "shuffle": True},
            {"kind": "peg", "board": "english", "render_mode": "ansi"},
            {"kind": "peg", "board": "triangle5", "shuffle": True},
        ]:
            with self.subTest(settings), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(make(**settings).unwrapped)

    def test_only_the_last_move_of_a_solution_is_rewarded(self):
        env = make(kind="hanoi", disks=2, penalty=0.5)
        env.reset(seed=1)
        steps = [env.step(move) for move in ["C->A", *referee.solve("hanoi", disks=2).split()]]
        self.assertEqual([step[1:3] for step in steps], [(-0.5, False), (0, False), (0, False), (1, True)])
        self.assertEqual(steps[0][4]["reason"], "empty-peg")

    def test_the_seed_chooses_the_puzzle(self):
        env = make(kind="peg", board="english", shuffle=True)
        first, other, again = (env.reset(seed=seed)[0] for seed in (1, 2, 1))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)


if __name__ == "__main__":
    unittest.main()
