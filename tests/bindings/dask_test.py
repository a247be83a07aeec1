"""The manual's recipe for Dask, on two worker processes. Without Dask it exits with 77, a skip."""

import importlib.util
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import referee

DEBIAN = "/usr/bin/python3"
GUIDE = Path(__file__).resolve().parents[2] / "docs/guides/models.md"


class Cluster(unittest.TestCase):
    def test_two_workers_give_the_verdicts_of_one_process(self):
        records = referee.generate("hanoi", 200, disks=range(2, 6)) + referee.generate(
            "peg", 40, board="triangle5"
        )
        for record in records[::3]:
            record["answer"] = record["answer"].split("\n", 1)[-1]
        for record in records:
            record["answer"] = f"Let me see.\n<answer>{record['answer']}</answer>"
        recipe = re.search(r"(?s)## On several machines.*?```python\n(.*?)```", GUIDE.read_text())[1]
        with tempfile.TemporaryDirectory() as folder:
            for part in range(4):
                lines = "".join(json.dumps(record) + "\n" for record in records[part::4])
                Path(folder, f"replies-{part}.jsonl").write_text(lines)
            Path(folder, "grade.py").write_text(recipe)
            subprocess.run([sys.executable, "-B", "grade.py"], cwd=folder, check=True, timeout=300)
            graded = [
                json.loads(line)
                for path in Path(folder).glob("verdicts-*.jsonl")
                for line in path.read_text().splitlines()
            ]
        verdicts = referee.verify_batch([{**record, "extract": True} for record in records])
        expected = {record["id"]: verdicts[index].to_dict() for index, record in enumerate(records)}
        self.assertEqual({verdict.pop("id"): verdict for verdict in graded}, expected)
        self.assertEqual({verdict.accepted for verdict in verdicts}, {True, False})


if __name__ == "__main__":
    if importlib.util.find_spec("distributed") is not None:
        unittest.main()
    elif sys.executable != DEBIAN and Path(DEBIAN).exists():
        os.execv(DEBIAN, [DEBIAN, "-B", __file__])
    print("Skipped: this Python has no Dask.")
    sys.exit(77)
