"""main.py VERIFY-SUITE [CLASS...]: runs the tests of the program. Exit code 77: some were skipped."""

import sys
import unittest
from pathlib import Path

import classes
import consumers
import courses
import marks
import program
import records
import strangers
import workspace

if __name__ == "__main__":
    workspace.Workspace.program = str(Path(sys.argv[1]).resolve())
    modules = (program, classes, marks, strangers, consumers, records, courses)
    known = {name: value for module in modules for name, value in vars(module).items()}
    loader = unittest.defaultTestLoader
    chosen = [loader.loadTestsFromTestCase(known[name]) for name in sys.argv[2:]]
    everything = [loader.loadTestsFromModule(module) for module in modules]
    result = unittest.TextTestRunner(verbosity=2).run(unittest.TestSuite(chosen or everything))
    sys.exit(1 if not result.wasSuccessful() else 77 if result.skipped else 0)
