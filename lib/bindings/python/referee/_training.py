"""Puzzles to set, their prompts and solutions, and a reward."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from . import _native
from ._checker import NOT_SETTINGS, Answer, c_string, flag_of, settings_of, verify_batch
from ._values import plain
from ._verdict import Error, payload_of

_KINDS = ("hanoi", "peg")
# For a row of another task, so that an error still gives the index of its own row.
_STAND_IN = {"puzzle": "hanoi", "disks": 0, "answer": ""}
_READING = frozenset({"extract", "answer-between", "strict", "notation", "certificate", "proof"})


def _ask(question: bytes, kind: str, settings: Mapping[str, Any]) -> Any:
    return payload_of(_native.ask(c_string(kind), settings_of(settings), question))


def _seconds(limit: float | None) -> str | None:
    return None if limit is None else f"{limit:.9f}"


def prompt(kind: str, /, **settings: Any) -> str:
    """The puzzle in words. It asks for the moves between the marks of `answer_between`, or in <answer>."""
    return str(_ask(b"prompt", kind, settings))


def solve(kind: str, /, *, time_limit: float | None = 60, **settings: Any) -> str | None:
    """An answer that a checker with these settings accepts, or None if the puzzle has no solution.

    A search that passes `time_limit` seconds or `memory_limit` raises Error, with the reason "gave-up".
    """
    answer: str | None = _ask(b"solve", kind, {**settings, "time-limit": _seconds(time_limit)})
    return answer


def generate(
    kind: str,
    /,
    count: int = 1,
    *,
    seed: int = 0,
    answer_between: str | None = None,
    time_limit: float | None = None,
    **settings: Any,
) -> list[dict[str, Any]]:
    """The records that the puzzle's solver writes under --generate. The size may be a range().

    The prompt asks for the marks of `answer_between`; the reference `answer` is only the moves.
    Every row of every puzzle has the same keys, with None for what it does not set, since a dataset
    takes its columns from its first row.
    """
    flags = {**settings, "generate": count, "seed": seed, "time-limit": _seconds(time_limit)}
    for name in ("disks", "pegs"):
        if isinstance(sizes := flags.get(name), range) and sizes and sizes.step == 1:
            flags[name] = f"{sizes[0]}-{sizes[-1]}"
    records = [json.loads(line) for line in _ask(b"generate", kind, flags).splitlines()]
    for record in records if answer_between is not None else ():
        record["prompt"] = prompt(
            kind,
            answer_between=answer_between,
            **{name: record[name] for name in record if name not in NOT_SETTINGS},
        )
    return [{**dict.fromkeys(_columns()), **record} for record in records]


@cache
def _columns() -> tuple[str, ...]:
    settings = [name for kind in _KINDS for name in _ask(b"puzzle-options", kind, {})]
    return ("version", "id", "puzzle", *settings, "meta", "answer", "prompt")


@cache
def _options_of(kind: str) -> frozenset[str]:
    return frozenset(_ask(b"options", kind, {})) - {"puzzle"} | {"puzzle-file"}


class Reward:
    """What reward() returns. It is a class so that it can be pickled."""

    def __init__(self, kind: str | None, binary: bool, threads: int, settings: Mapping[str, Any]) -> None:
        self.__name__ = f"referee_{kind}" if kind else "referee"  # A trainer logs the reward under it.
        self._kind = kind
        self._binary = binary
        self._threads = threads
        self._settings = {
            "puzzle-file" if name == "puzzle" else flag_of(name): value
            for name, value in settings.items()
            if value is not None
        }
        known = _options_of(kind) if kind else frozenset().union(*map(_options_of, _KINDS))
        if unknown := sorted(self._settings.keys() - known):
            raise Error(f"there is no setting {unknown[0]!r}")

    def __call__(
        self, *lists: Any, completions: Sequence[Answer] | None = None, **columns: Any
    ) -> list[float | None]:
        if completions is None and 1 <= len(lists) <= 2:  # Prompts, if they are given, come first.
            completions = lists[-1]
        if completions is None or isinstance(completions, (str, bytes)):
            raise TypeError("a reward takes a list of completions")
        answers = list(completions)
        kinds = self._kinds(columns, len(answers))
        taken = {
            kind: [
                (flag_of(name), _column(name, column, len(answers)))
                for name, column in columns.items()
                if flag_of(name) in _options_of(kind)
            ]
            for kind in set(kinds) - {None}
        }
        fixed = {
            kind: {name: value for name, value in self._settings.items() if name in _options_of(kind)}
            for kind in taken
        }

        def record_of(row: int) -> dict[str, Any]:
            kind = kinds[row]
            if kind is None:
                return _STAND_IN
            record = {name: column[row] for name, column in taken[kind]}
            record.update(fixed[kind], puzzle=kind, answer=answers[row])
            if not _says_how_to_read(record):
                record["extract"] = True
            return record

        verdicts = verify_batch(map(record_of, range(len(answers))), threads=self._threads)
        return [
            None if kind is None else float(verdict.accepted) if self._binary else verdict.score
            for kind, verdict in zip(kinds, verdicts)  # noqa: B905 (runs on Python 3.9)
        ]

    def _kinds(self, columns: Mapping[str, Any], rows: int) -> list[Any]:
        """Each row's kind, or None if the row belongs to another task."""
        if "puzzle" not in columns:
            if not self._kind:
                raise Error("name the puzzle's kind, or give the dataset a column `puzzle`")
            return [self._kind] * rows
        kinds = [plain(kind) for kind in _column("puzzle", columns["puzzle"], rows)]
        if not self._kind:
            return kinds
        others = [None, *(kind for kind in _KINDS if kind != self._kind)]
        return [None if kind in others else self._kind for kind in kinds]


def _column(name: str, column: Any, rows: int) -> list[Any]:
    if isinstance(column, str) or not hasattr(column, "__len__") or len(column) != rows:
        raise Error(f"the column {name!r} is not a list with an item for each completion")
    return list(column)  # A pandas Series would take a row's number for a label.


def _says_how_to_read(record: Mapping[str, Any]) -> bool:
    """Whether it says where the answer is, or that the whole completion is the answer."""
    if _READING.isdisjoint(record):
        return False
    given = {name: plain(record.get(name)) for name in _READING}
    return (
        given["extract"] is not None
        or given["notation"] == "program"
        or any(given[name] for name in _READING - {"notation"})
    )


def reward(kind: str | None = None, /, *, binary: bool = False, threads: int = 0, **settings: Any) -> Reward:
    """A reward function for TRL: each completion's score, or if `binary`, 1 or 0 for accepted or not.

    A dataset's columns that are named after settings give each row's puzzle, and `puzzle` its kind.
    What is given here overrides them. Other columns and keywords are passed over.
    A row whose `puzzle` is None belongs to another task, and gets None.

    A completion is a model's reply, so `extract` is on, unless a setting says how to read it.
    """
    return Reward(kind, binary, threads, settings)
