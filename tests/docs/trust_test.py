"""docs/internals/trust.md lists the trusted files as they are. With --write, this makes it so.

The reader is also held to its size.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIB = ROOT / "lib/referee"
PAGE = ROOT / "docs/internals/trust.md"

LENIENT = "A `lenient` verdict, as well: asides, drawings, vetoes, and the choice that `--extract` makes"
GROUPS = {
    "An `exact` verdict, on any puzzle": [
        "kernel/*",
        "spelling/names",
        "spelling/template",
        "spelling/tokens",
        "spelling/words",
    ],
    "And on Hanoi": ["hanoi/rules", "hanoi/rules/rules", "hanoi/check/*"],
    "And on peg solitaire": ["peg/rules/*", "peg/check/*"],
    "`--optimal`, as well": [
        "hanoi/rules/distance*",
        "hanoi/rules/route*",
        "hanoi/rules/searched_length",
        "hanoi/rules/space",
    ],
    LENIENT: [
        "kernel/asides",
        "answer/loop",
        "*/notation/positions",
        "hanoi/notation/stacks",
        "hanoi/notation/rows_of_disks",
        "hanoi/notation/side_view",
        "peg/notation/frames",
        "propose/vetoes",
        "propose/likeness",
        "extract/*",
    ],
    "A fast path, unless `--plain`": ["fast/*", "hanoi/fast/*", "peg/fast/*"],
}
# These word a verdict that has been reached.
DESCRIBING = ["*/check/explain"]
READER = [
    *(f"{room}/*" for room in ("input", "kernel", "spelling", "propose", "extract", "answer", "fast")),
    *(f"{puzzle}/{part}*" for puzzle in ("hanoi", "peg") for part in ("", "check/", "notation/", "fast/")),
]
# Lower these as code goes. The aims are 12,000, 1,000, 1,800 and 1,800.
MOST_LINES = {"the reader": 15_682, "the kernel": 1_223, "exact on Hanoi": 2_211, "exact on peg": 2_489}


def files_of(patterns):
    return sorted({path for pattern in patterns for path in LIB.glob(f"{pattern}.[ch]pp")})


def groups():
    taken = set(files_of(DESCRIBING))
    found = {}
    for title in reversed(GROUPS):
        found[title] = [path for path in files_of(GROUPS[title]) if path not in taken]
        taken.update(found[title])
    return {title: found[title] for title in GROUPS}


def table():
    rows = ["| what | files of `lib/referee`, each with its header | lines |", "|---|---|---|"]
    for title, paths in groups().items():
        lines = {}
        for path in paths:
            stem = path.relative_to(LIB).with_suffix("").as_posix()
            lines[stem] = lines.get(stem, 0) + len(path.read_text().splitlines())
        names = ", ".join(f"`{stem}` {count}" for stem, count in lines.items())
        rows.append(f"| {title} | {names} | {sum(lines.values()):,} |")
    return "\n".join(rows)


def sizes():
    any_puzzle, hanoi, peg, *_ = groups().values()
    paths = [files_of(READER), files_of(["kernel/*"]), any_puzzle + hanoi, any_puzzle + peg]
    return [sum(len(path.read_text().splitlines()) for path in group) for group in paths]


def words_in(path):
    """The runs of letters in a source file's string literals."""
    code = re.sub(r"(?m)^#include .*|^\s*//.*|\s//.*|'(\\.|[^'\\])'", "", path.read_text())
    literals = re.findall(r'"((?:\\.|[^"\\])*)"', code)
    return re.findall(r"[^\W\d_]+", re.sub(r"\\x\w\w|\\.", " ", " ".join(literals)))


def main():
    text = PAGE.read_text()
    true = re.sub(
        r"(?s)(<!-- files -->\n).*?(<!-- end -->)", lambda found: f"{found[1]}{table()}\n{found[2]}", text
    )
    if sys.argv[1:] == ["--write"]:
        PAGE.write_text(true)
    elif true != text:
        sys.exit("docs/internals/trust.md is out of date: run python3 tests/docs/trust_test.py --write")
    for path in (path for title, paths in groups().items() if title != LENIENT for path in paths):
        if re.search(r'#include "referee/(propose|extract|\w+/notation)/', path.read_text()):
            sys.exit(f"{path} is trusted, and includes the proposer")
    for (name, most), lines in zip(MOST_LINES.items(), sizes(), strict=True):
        if lines > most:
            sys.exit(f"{name}: {lines:,} lines, and the limit is {most:,}")
    for path in files_of(["kernel/*"]):
        if words := words_in(path):
            sys.exit(f"{path} knows the words {words}, which belong in spelling/words.txt")


main()
