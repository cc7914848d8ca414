"""Operations and the command's options are only ever added to."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from frozen import assert_only_added

BUILD = Path(os.environ["LIVEN_BUILD"])
OPTION = re.compile(r"^  (?:(-\w), )?(--[\w-]+)(=?)", re.MULTILINE)


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE,
                          text=True).stdout


class Interface(unittest.TestCase):
    def test_operations(self):
        listing = output_of(BUILD / "tests/compatibility/list-operations")
        assert_only_added(self, "operation", listing.splitlines())

    def test_command_options(self):
        if not (BUILD / "cli/liven").exists():
            self.skipTest("the command was not built")
        facts = []
        for short, name, value in OPTION.findall(
                output_of(BUILD / "cli/liven", "--help")):
            kind = "takes a value" if value else "is a switch"
            facts.append(f"option {name}: {kind}")
            if short:
                facts.append(f"option {name}: is also {short}")
        assert_only_added(self, "option", facts)
