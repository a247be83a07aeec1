from __future__ import annotations

import json
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, NamedTuple

from . import _native

Outcome = Literal["accepted", "rejected", "malformed"]
_OUTCOMES: tuple[Outcome, ...] = ("accepted", "rejected", "malformed")


class Error(Exception):
    """The checker's own trouble, such as a bad setting. It says nothing of the answer."""

    def __init__(self, message: str, reason: str = "bad-flag") -> None:
        super().__init__(message)
        self.reason = reason


def error_of(result: _native.Result) -> Error:
    return Error(json.loads(result.json)["message"], result.reason.decode())


def payload_of(result: _native.Result) -> Any:
    if result.outcome == _native.ERROR:
        raise error_of(result)
    return json.loads(result.json)


class Location(NamedTuple):
    """Where an answer goes wrong. Everything counts from 1, and is None where it does not apply."""

    move: int | None
    line: int | None
    column: int | None
    text: str


def _count(value: int | str) -> int:
    # A large count comes as a string, and int() refuses those of over 4,300 digits.
    return value if isinstance(value, int) else int(Decimal(value))


class Verdict:
    """What a check found. It is true only if the answer was accepted; str() is the report for people."""

    def __init__(self, result: _native.Result) -> None:
        if result.outcome == _native.ERROR:
            raise error_of(result)
        self._result = result

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `--format json` has it."""
        fields: dict[str, Any] = json.loads(self._result.json)
        return fields

    @property
    def accepted(self) -> bool:
        return self._result.outcome == 0

    @property
    def verdict(self) -> Outcome:
        return _OUTCOMES[self._result.outcome]

    @property
    def reason(self) -> str:
        """A stable word, such as "larger-on-smaller"."""
        return self._result.reason.decode()

    @property
    def score(self) -> float:
        """From 0 to 1; above 0.5 only if accepted."""
        return self._result.score

    @property
    def message(self) -> str:
        return str(self._fields["message"])

    @property
    def moves(self) -> int:
        """The legal moves made."""
        return _count(self._fields["moves"])

    @property
    def jumps(self) -> int | None:
        """In peg solitaire, the legal single jumps."""
        return _count(self._fields["jumps"]) if "jumps" in self._fields else None

    @property
    def goal_met(self) -> bool:
        return bool(self._fields["goal_met"])

    @property
    def notation(self) -> str | None:
        return self._fields.get("notation")

    @property
    def assurance(self) -> Literal["exact", "lenient"] | None:
        """Of an accepted list of moves: "exact" if no aside was passed over."""
        return self._fields.get("assurance")

    @property
    def skipped(self) -> list[Location]:
        """The first asides that were passed over."""
        return [
            Location(None, one["line"], one["column"], one["text"]) for one in self._fields.get("skipped", [])
        ]

    @property
    def retry(self) -> list[str]:
        """The words of flags under which a refused answer can be read, if any were found."""
        return list(self._fields.get("retry", []))

    @property
    def state(self) -> Any:
        """The position after the last legal move, or None."""
        return self._fields.get("state")

    @property
    def at(self) -> Location | None:
        return self._location("at")

    @property
    def wasted_at(self) -> Location | None:
        """The first move of a legal Hanoi game on three pegs that came no nearer the goal."""
        return self._location("wasted_at")

    def _location(self, field: str) -> Location | None:
        at = self._fields.get(field)
        if at is None:
            return None
        return Location(
            _count(at["move"]) if "move" in at else None, at.get("line"), at.get("column"), at["text"]
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Verdict, (self._result,)

    def __bool__(self) -> bool:
        return self.accepted

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Verdict) and self._result == other._result

    def __hash__(self) -> int:
        return hash(self._result)

    def __str__(self) -> str:
        return self._result.text.decode().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Verdict {self.verdict} ({self.reason}): {self.message!r}>"


class LotVerdict(Verdict):
    """One of a batch. Its outcome, score and reason are at hand, and the rest is fetched on first use."""

    __slots__ = ("_index", "_lot")

    def __init__(self, lot: _native.Lot, index: int) -> None:
        self._lot = lot
        self._index = index

    @cached_property
    def _result(self) -> _native.Result:  # type: ignore[override]
        return self._lot.result(self._index)

    @property
    def accepted(self) -> bool:
        return self._lot.outcomes[self._index] == 0

    @property
    def verdict(self) -> Outcome:
        return _OUTCOMES[self._lot.outcomes[self._index]]

    @property
    def reason(self) -> str:
        return (self._lot.reasons[self._index] or b"").decode()

    @property
    def score(self) -> float:
        return self._lot.scores[self._index]
