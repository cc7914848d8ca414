"""in_gimp.py [--gui] [-k WORD] FILE...: runs unittest files inside real GIMP.

GIMP takes seconds to start, so all the files share one start. Each case is
reported as TAP, and fails too if Liven or GEGL logs a warning while it runs.
With --gui, GIMP's own window is opened, on an X server of its own.
"""

import argparse
import contextlib
import fcntl
import importlib
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tap import TapResult

HERE = Path(__file__).resolve().parent
SCREEN = (1366, 768)
# libgimp sometimes finds its pipe closed as a plug-in exits, and says so. GIMP
# 3.0 cannot name the mask of a group that it has failed to duplicate.
COMPLAINT = re.compile(
    r"^(?!.*gimp_flush|.*gimp_object_set_name).*"
    r"(\(liven\S*:\d+\).*(WARNING|CRITICAL)|GEGL-(WARNING|CRITICAL)"
    r"|Gimp-Core-CRITICAL"
    r"|XCF Warning|liven: fatal error).*$", re.MULTILINE)


def lock_free_profile(stem):
    """Tests that run side by side each get a folder of their own."""
    for number in itertools.count(1):
        folder = Path(f"{stem}-{number}" if number > 1 else stem)
        folder.mkdir(parents=True, exist_ok=True)
        lock = open(folder / "lock", "w")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return folder, lock
        except BlockingIOError:
            lock.close()


@contextlib.contextmanager
def profile(name):
    """Yields the environment for a GIMP profile that holds the plug-in.

    The profile stays in the build folder: a new one makes GIMP query all of
    its plug-ins, which takes longer than the tests.
    """
    build = Path(os.environ["LIVEN_BUILD"])
    folder, lock = lock_free_profile(build / "tests/gimp" / f"profile-{name}")
    with lock:
        for program in (build / "plugin" / "liven",
                        build / "tests" / "gimp" / "liven-probe"):
            if program.exists():
                plug_in = folder / "plug-ins" / program.name
                plug_in.mkdir(parents=True, exist_ok=True)
                shutil.copy2(program, plug_in)
        shutil.rmtree(folder / "plug-in-settings", ignore_errors=True)
        shutil.copy(HERE / "gimprc", folder)
        shutil.copytree(HERE / "desktop-profile", folder, dirs_exist_ok=True)
        yield {**os.environ, "GIMP3_DIRECTORY": str(folder),
               "NO_AT_BRIDGE": "1", "GDK_BACKEND": "x11",
               "GSETTINGS_BACKEND": "memory"}


def run_python(code, log, gui=False, name=None, **variables):
    """Starts GIMP, runs Python code in it and returns the exit status.

    The code can import this folder's modules. GIMP's output goes to `log`.
    """
    command = ["gimp-console", "--no-interface"]
    if gui:
        command = ["xvfb-run", "-a", "-s", "-screen 0 %dx%dx24" % SCREEN,
                   "dbus-run-session", "sh", "-c",
                   'openbox --config-file "$0" & exec "$@"',
                   HERE / "openbox.xml",
                   "gimp", "--new-instance", "--no-splash"]
    paths = [str(HERE), str(HERE.parent)]
    code = f"import sys; sys.path[:0] = {paths}\n{code}"
    with profile(name or ("gui" if gui else "console")) as environment:
        environment.pop("DISPLAY", None)
        return subprocess.call(
            [*command, "--no-fonts", "--console-messages",
             "--batch-interpreter", "python-fu-eval", "--batch", code,
             "--quit"],
            env={**environment, **variables}, stdin=subprocess.DEVNULL,
            stdout=log, stderr=log)


class LoggedResult(TapResult):
    """Fails a case during which a complaint reaches GIMP's log."""

    def __init__(self, log):
        super().__init__()
        self.log = log

    def startTest(self, test):
        super().startTest(test)
        self.log.read()

    def addSuccess(self, test):
        complaints = [line[0] for line in COMPLAINT.finditer(self.log.read())]
        if complaints:
            self.failures.append((test, complaints))
            self.report("not ok", test, detail="\n".join(complaints[:10]))
        else:
            super().addSuccess(test)


def run_cases(files, word, folder):
    """The part that runs inside GIMP."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*"]
    with open(Path(folder, "tap"), "w", buffering=1) as report, \
            open(Path(folder, "log"), errors="replace") as log, \
            contextlib.redirect_stdout(report):
        result = LoggedResult(log)
        for path in map(Path, files):
            sys.path.insert(0, str(path.parent))
            module = importlib.import_module(path.stem)
            loader.loadTestsFromModule(module).run(result)
        print(f"1..{result.reported}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gui", action="store_true")
    parser.add_argument("-k", default="", help="only cases with this word")
    parser.add_argument("files", nargs="+", type=os.path.abspath)
    options = parser.parse_args()

    needed = ["gimp-console"]
    if options.gui:
        needed = ["gimp", "xvfb-run", "dbus-run-session", "openbox", "xdotool"]
    for program in needed:
        if not shutil.which(program):
            print(f"1..1\nok 1 - in GIMP # SKIP {program} is not installed")
            return 0

    with tempfile.TemporaryDirectory() as folder:
        report, log = Path(folder, "tap"), Path(folder, "log")
        report.touch()
        with open(log, "a") as output:
            # With its memory perturbed, GIMP crashes at once on what a call
            # has left dangling.
            run_python("import in_gimp; in_gimp.run_cases"
                       f"({options.files!r}, {options.k!r}, {folder!r})",
                       output, options.gui, MALLOC_PERTURB_="165")
        tap = report.read_text()
        print(tap, end="")
        finished = re.search(r"^1\.\.[1-9]", tap, re.MULTILINE)
        if finished and not re.search("^not ok", tap, re.MULTILINE):
            return 0
        print(log.read_text(errors="replace")[-6000:], file=sys.stderr)
        if not finished:
            print("Bail out! GIMP ended before the tests did")
        return 1


if __name__ == "__main__":
    sys.exit(main())
