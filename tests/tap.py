"""tap.py FILE: runs the unittest cases in FILE and reports them as TAP."""

import importlib
import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    reported = 0

    def report(self, status, test, directive="", detail=""):
        self.reported += 1
        name = test.id().replace("#", "").replace("\n", " ")
        print(f"{status} {self.reported} - {name}{directive}")
        for line in detail.splitlines():
            print("#", line)
        sys.stdout.flush()

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addFailure(self, test, err):
        super().addFailure(test, err)
        self.report("not ok", test, detail=self.failures[-1][1])

    addError = addFailure

    def addSubTest(self, test, subtest, err):
        if err is not None:
            self.addFailure(subtest, err)


def run(path):
    """Runs one file's cases, and returns whether none failed."""
    sys.path.insert(0, str(path.parent))
    module = importlib.import_module(path.stem)
    result = TapResult()
    unittest.defaultTestLoader.loadTestsFromModule(module).run(result)
    print(f"1..{result.reported}", flush=True)
    return result.wasSuccessful()


if __name__ == "__main__":
    sys.exit(0 if run(Path(sys.argv[1])) else 1)
