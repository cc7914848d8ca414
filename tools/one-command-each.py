#!/usr/bin/env python3
"""Filters a compile_commands.json down to each file's first command.

Many files are built again for AVX2 or the sanitizers, and clang-tidy would
read them once for each.
"""

import json
import sys

first = {entry["file"]: entry for entry in reversed(json.load(sys.stdin))}
json.dump(list(first.values()), sys.stdout)
