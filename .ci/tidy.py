#!/usr/bin/env python3
"""Runs clang-tidy on the C++ files named (files or folders), or on all of them.

The sources that the build compiles as one unit are checked as one, so their headers are parsed once.
A unit that passed is not checked again until it, a header that it includes, its flags,
the configuration or clang-tidy changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
OTHER_SYSTEMS = {ROOT / "lib/referee/platform" / name for name in ("macos", "windows")}  # No headers here.
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "referee-tidy"
# Clang cannot read GCC's precompiled header, and without it a missing #include shows.
PRECOMPILED = re.compile(
    r" -Winvalid-pch| -fpch-preprocess| (-Xclang )?-include(-pch)? (-Xclang )?\S*cmake_pch\S*"
)
# These rooms are also held to clang-tidy's cognitive complexity of 25.
PLAIN_ROOMS = {ROOT / "lib/referee" / name for name in ("kernel", "propose", "extract")}


@dataclass
class Unit:
    sources: list[Path]
    flags: list[str]

    def text(self) -> bytes:
        """The sources end to end: some checks pass over a file that is only included."""
        return b"".join(source.read_bytes() for source in self.sources)

    def is_plain(self) -> bool:
        return self.sources[0].parent in PLAIN_ROOMS

    def place_of(self, line: int) -> str:
        """The file and line that a line of text() came from."""
        for source in self.sources:
            lines = source.read_bytes().count(b"\n")
            if line <= lines:
                break
            line -= lines
        return f"{source}:{line}"


def output_of(command: list[str]) -> bytes:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def built_units() -> list[Unit]:
    units = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(PRECOMPILED.sub("", entry["command"]))
        file = Path(entry["file"])
        names = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        units.append(Unit([Path(name) for name in names], words[1 : words.index("-o")]))
    return units


def check(unit: Unit, setup: bytes) -> tuple[bool, set[Path]]:
    """Whether the unit passes, and the headers that were checked with it."""
    flags = [*unit.flags, "-Wno-unknown-warning-option", "-Qunused-arguments"]
    with tempfile.TemporaryDirectory() as folder:
        main = unit.sources[0]
        if len(unit.sources) > 1:
            main = Path(folder, "unit.cpp")
            main.write_bytes(unit.text())
            flags += sorted({f"-iquote{source.parent}" for source in unit.sources})
        compiler = "clang" if main.suffix == ".c" else "clang++"
        expanded = subprocess.run(
            [compiler, *flags, "-E", "-C", "-P", "-H", "-w", main], capture_output=True, check=False
        )
        headers = {
            Path(name).resolve() for name in re.findall(r"(?m)^\.+ (.*hpp)$", expanded.stderr.decode())
        }
        more = ["--checks=readability-function-cognitive-complexity"] if unit.is_plain() else []
        inputs = (
            " ".join(more).encode()
            + setup
            + " ".join(flags).encode()
            + unit.text()
            + expanded.stdout.replace(bytes(main), b"")
        )
        stamp = PASSED / hashlib.sha256(inputs.replace(bytes(ROOT), b"")).hexdigest()
        if stamp.exists():
            return True, headers
        command = [
            "clang-tidy",
            "--quiet",
            *more,
            f"--config-file={ROOT / '.clang-tidy'}",
            str(main),
            "--",
            *flags,
        ]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        stamp.touch()
    else:
        place = re.compile(re.escape(str(main)) + r":(\d+)")
        print(
            place.sub(lambda found: unit.place_of(int(found[1])), result.stdout or result.stderr), flush=True
        )
    return result.returncode == 0, headers


def main() -> int:
    listing = output_of(
        ["git", "ls-files", "--cached", "--others", "--exclude-standard", "--", *sys.argv[1:]]
    )
    files = {ROOT / name for name in listing.decode().splitlines() if (ROOT / name).exists()}
    files = {file for file in files if file.parent not in OTHER_SYSTEMS}
    built = built_units()
    units = [unit for unit in built if files.intersection(unit.sources)]

    # The fuzz targets and the examples are outside the release build.
    common = next(unit.flags for unit in built if ROOT / "lib/referee/core/text.cpp" in unit.sources)
    common = [*common, f"-I{ROOT / 'tests'}", f"-I{ROOT / 'apps'}"]
    flags = {".cpp": common, ".c": [flag for flag in common if not flag.startswith("-std=")]}
    unbuilt = files.difference(*(unit.sources for unit in units))
    units += [Unit([file], flags[file.suffix]) for file in sorted(unbuilt) if file.suffix in flags]

    setup = output_of(["clang-tidy", "--version"]) + (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        results = list(pool.map(lambda unit: check(unit, setup), units))
        unseen = files.difference(*(headers for _, headers in results))
        lone = [Unit([file], common) for file in sorted(unseen) if file.suffix == ".hpp"]
        results += pool.map(lambda unit: check(unit, setup), lone)
    failures = sum(not passed for passed, _ in results)
    print(f"clang-tidy: {len(results)} units, {failures} with findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
