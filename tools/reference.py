#!/usr/bin/env python3
"""Regenerates the tables and the loops of docs/effects.md.

    ./dev run tools/reference.py [--tables]

A table stands between `<!-- table: OPERATION [PROPERTY...] -->` and
`<!-- end -->`. One that names properties is shared, and the effects' own
tables link to it. The loops are made by the page's own commands.
"""

import argparse
import html
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
PAGE = TOP / "docs" / "effects.md"
TABLE = re.compile(r"(<!-- table: (\S+)(.*?) -->\n).*?(<!-- end -->)", re.S)
PROPERTY = re.compile(r"^  ([\w-]+)=(.*)  \((.*)\)\n      (.*)$", re.M)

Rows = dict[str, str]


def liven(*arguments: str) -> str:
    return subprocess.check_output(["liven", *arguments], encoding="utf-8",
                                   env={**os.environ, "LANGUAGE": "C"})


def describe(operation: str) -> Rows:
    """Each property's row of the table, in the dialog's order."""
    rows = {}
    for name, default, allowed, meaning in PROPERTY.findall(
            liven("--describe", operation)):
        if "|" in allowed:
            allowed = ", ".join(f"`{each}`" for each in allowed.split("|"))
        meaning = html.escape(meaning, quote=False).replace("|", r"\|")
        rows[name] = f"| `{name}` | `{default}` | {allowed} | {meaning} |\n"
    return rows


def format_table(rows: Rows) -> str:
    head = "| Property | Default | Values | Meaning |\n|---|---|---|---|\n"
    return head + "".join(rows.values()) + "\n" if rows else ""


def format_effect(rows: Rows, shared: dict[str, Rows]) -> str:
    own = dict(rows)
    links = []
    for heading, group in shared.items():
        same = [name for name in group if rows.get(name) == group[name]]
        if same:
            link = f"[{heading}](#{heading.lower().replace(' ', '-')})"
            some = ", ".join(f"`{name}`" for name in same)
            links.append(link if same == list(group) else f"{link} ({some})")
        for name in same:
            del own[name]
    return f"{format_table(own)}Shared properties: {', '.join(links)}.\n\n"


def with_fresh_tables(page: str) -> str:
    tables = list(TABLE.finditer(page))
    registry = {name: describe(name) for name in {each[2] for each in tables}}

    def named_rows(table: re.Match[str]) -> Rows:
        return {name: registry[table[2]][name] for name in table[3].split()}

    def heading(table: re.Match[str]) -> str:
        return str(re.findall(r"^#+ (.*)", page[:table.start()], re.M)[-1])

    shared = {heading(each): named_rows(each) for each in tables if each[3]}

    def refill(table: re.Match[str]) -> str:
        body = (format_table(named_rows(table)) if table[3]
                else format_effect(registry[table[2]], shared))
        return f"{table[1]}\n{body}{table[4]}"

    return TABLE.sub(refill, page)


def code_blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", page, re.M | re.S)


def run_commands(page: str, folder: Path) -> list[Path]:
    """Runs a page's commands on a copy of the art, and lists the new files."""
    shutil.copytree(TOP / "demo" / "art", folder, dirs_exist_ok=True)
    before = set(folder.iterdir())
    for block in code_blocks(page, "sh"):
        subprocess.run(["sh", "-ec", block], cwd=folder, check=True,
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    return sorted(set(folder.iterdir()) - before)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", action="store_true",
                        help="leave the loops as they are")
    options = parser.parse_args()

    page = with_fresh_tables(PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")
    if not options.tables:
        with tempfile.TemporaryDirectory() as folder:
            for loop in run_commands(page, Path(folder)):
                shutil.copyfile(loop, PAGE.parent / "pictures" / loop.name)


if __name__ == "__main__":
    main()
