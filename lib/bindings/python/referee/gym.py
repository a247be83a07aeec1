"""A Gymnasium environment. Importing this module needs Gymnasium, and registers "referee/Puzzle-v0"."""

# Gymnasium is optional, so its types may be missing.
# mypy: disable-error-code="import", allow-subclassing-any

from __future__ import annotations

import string
from typing import Any

import gymnasium

from ._checker import NOT_SETTINGS
from ._game import Game
from ._training import generate

_CHARACTERS = string.ascii_letters + string.digits + string.punctuation + " \n"
_LONGEST_ACTION = 256


class PuzzleEnv(gymnasium.Env[str, str]):
    """An observation is the position as text, and an action is a move as text.

    The reward is 1 for the move that meets the goal, -`penalty` for a step that is refused, and otherwise 0.
    With `shuffle`, the settings are those of generate(), and each episode is a puzzle drawn from the seed.
    An episode is truncated after `max_steps` steps, whether or not they were legal.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        kind: str,
        *,
        shuffle: bool = False,
        penalty: float = 0.0,
        max_steps: int = 10_000,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        if max_steps < 1:
            raise ValueError(f"max_steps must be 1 or more, not {max_steps!r}")
        self.max_steps = max_steps
        self._steps = 0
        self.render_mode = render_mode
        self._kind = kind
        self._shuffle = shuffle
        self._penalty = penalty
        self._settings = settings
        self.game = self._new_game(0)
        # Names grow longer as pegs and disks move, but never by as much as this allows.
        longest = 4 * len(str(self.game)) + 4096
        self.observation_space = gymnasium.spaces.Text(longest, charset=_CHARACTERS)
        self.action_space = gymnasium.spaces.Text(_LONGEST_ACTION, charset=_CHARACTERS)

    def _new_game(self, seed: int) -> Game:
        if not self._shuffle:
            return Game(self._kind, **self._settings)
        record = generate(self._kind, seed=seed, **self._settings)[0]
        return Game(self._kind, **{name: record[name] for name in record if name not in NOT_SETTINGS})

    def _info(self) -> dict[str, Any]:
        return {"state": self.game.state, "legal_moves": self.game.legal_moves}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        super().reset(seed=seed)
        self._steps = 0
        self.game = self._new_game(int(self.np_random.integers(2**63)))
        return str(self.game), {**self._info(), "rules": self.game.rules}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        step = self.game.step(action)
        reward = float(self.game.solved) if step else 0.0 - self._penalty
        self._steps += 1
        is_truncated = self._steps >= self.max_steps and not self.game.done
        return str(self.game), reward, self.game.done, is_truncated, {**self._info(), **step._asdict()}

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None


gymnasium.register("referee/Puzzle-v0", entry_point="referee.gym:PuzzleEnv")
