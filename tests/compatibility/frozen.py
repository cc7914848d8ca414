"""The released interface, one fact to a line, in interface.txt.

With LIVEN_FREEZE=1 the tests add new facts to it. They never take one out.
"""

import fcntl
import os
from pathlib import Path

HERE = Path(__file__).resolve().parent


def is_freezing():
    return os.environ.get("LIVEN_FREEZE") == "1"


def assert_only_added(case, kind, facts):
    with open(HERE / "interface.txt", "r+" if is_freezing() else "r") as file:
        fcntl.flock(file, fcntl.LOCK_EX if is_freezing() else fcntl.LOCK_SH)
        lines = set(file.read().splitlines())
        if is_freezing():
            lines |= set(facts)
            file.seek(0)
            file.write("".join(line + "\n" for line in sorted(lines)))

    released = {line for line in lines if line.startswith(kind + " ")}
    case.assertTrue(released, f"no {kind} is frozen")
    case.assertEqual(sorted(released - set(facts)), [],
                     "these were released, and have changed or gone")
