import os
from collections.abc import Sequence
from typing import Literal

from ._checker import Answer
from ._checker import Checker as Checker
from ._checker import verify_batch as verify_batch
from ._game import Game as Game
from ._game import Step as Step
from ._training import generate as generate
from ._training import prompt as prompt
from ._training import reward as reward
from ._training import solve as solve
from ._verdict import Error as Error
from ._verdict import Location as Location
from ._verdict import Verdict as Verdict

__version__: str

def verify_hanoi(
    answer: Answer,
    *,
    disks: int | None = ...,
    pegs: int | None = ...,
    from_: str | None = ...,
    to: str | None = ...,
    start: str | Sequence[Sequence[int]] | None = ...,
    goal: str | Sequence[Sequence[int]] | None = ...,
    variant: Literal["classic", "adjacent", "cyclic"] | None = ...,
    optimal: bool | None = ...,
    first_peg: int | None = ...,
    lowest_disk: int | None = ...,
    first_disk: Literal["smallest", "largest"] | None = ...,
    peg_names: str | Sequence[str] | None = ...,
    disk_names: str | Sequence[str] | None = ...,
    puzzle: str | os.PathLike[str] | None = ...,
    notation: str | None = ...,
    extract: bool | None = ...,
    answer_between: str | None = ...,
    reasoning_between: str | None = ...,
    turns: Literal["last", "all"] | None = ...,
    max_moves: int | None = ...,
    partial: bool | None = ...,
    strict: bool | None = ...,
    check_positions: bool | None = ...,
    no_check_positions: bool | None = ...,
    plan_rules: str | None = ...,
    template: str | Sequence[str] | None = ...,
    ignore: str | Sequence[str] | None = ...,
    statement: str | Sequence[str] | None = ...,
    prompt: str | Sequence[str] | None = ...,
    complete: bool | None = ...,
    last_first: bool | None = ...,
    spelling: str | os.PathLike[str] | None = ...,
) -> Verdict: ...
def verify_peg(
    answer: Answer,
    *,
    board: str | os.PathLike[str] | None = ...,
    diagonal: bool | None = ...,
    vacate: str | int | Sequence[str | int] | None = ...,
    fill: str | int | Sequence[str | int] | None = ...,
    finish: str | int | Sequence[str | int] | None = ...,
    goal: str | os.PathLike[str] | None = ...,
    reach: str | int | None = ...,
    stay: bool | None = ...,
    at_least: int | None = ...,
    rows: int | None = ...,
    first_hole: int | None = ...,
    hole_names: str | Sequence[str] | None = ...,
    hole_numbers: Literal["holes", "box"] | None = ...,
    direction_names: str | Sequence[str] | None = ...,
    symbols: str | Sequence[str] | None = ...,
    duotaire: bool | None = ...,
    multi_jump: bool | None = ...,
    certificate: bool | None = ...,
    proof: bool | None = ...,
    context: str | None = ...,
    puzzle: str | os.PathLike[str] | None = ...,
    notation: str | None = ...,
    extract: bool | None = ...,
    answer_between: str | None = ...,
    reasoning_between: str | None = ...,
    turns: Literal["last", "all"] | None = ...,
    max_moves: int | None = ...,
    partial: bool | None = ...,
    strict: bool | None = ...,
    check_positions: bool | None = ...,
    no_check_positions: bool | None = ...,
    plan_rules: str | None = ...,
    template: str | Sequence[str] | None = ...,
    ignore: str | Sequence[str] | None = ...,
    statement: str | Sequence[str] | None = ...,
    prompt: str | Sequence[str] | None = ...,
    complete: bool | None = ...,
    last_first: bool | None = ...,
    spelling: str | os.PathLike[str] | None = ...,
) -> Verdict: ...
