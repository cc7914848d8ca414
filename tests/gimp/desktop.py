"""Drives GIMP's windows as a user does, with xdotool, and looks at them."""

import os
import subprocess
import threading
import time

import numpy as np
from PIL import ImageGrab

PATIENCE = int(os.environ.get("LIVEN_PATIENCE", 60))


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], text=True,
                          capture_output=True).stdout


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.05)
    return value


def find_windows(title):
    return xdotool("search", "--onlyvisible", "--name", title).split()


def screenshot():
    return ImageGrab.grab().convert("RGB")


class Window:
    """The window whose title matches a regular expression, once it is open."""

    def __init__(self, title):
        self.title = title
        self.id = wait_for(lambda: find_windows(title), title)[-1]
        self.focus()

    def focus(self):
        wait_for(lambda: xdotool("windowactivate", self.id, "getactivewindow")
                 .strip() == self.id, f"the focus on {self.title}")

    def size(self):
        lines = xdotool("getwindowgeometry", "--shell", self.id).split()
        values = dict(line.split("=") for line in lines)
        return int(values["WIDTH"]), int(values["HEIGHT"])

    def point(self, x, y):
        """Moves the pointer, and returns its place on the screen."""
        lines = xdotool("mousemove", "--window", self.id, x, y,
                        "getmouselocation", "--shell").split()
        values = dict(line.split("=") for line in lines)
        return int(values["X"]), int(values["Y"])

    def box(self):
        left, top = self.point(0, 0)
        width, height = self.size()
        return left, top, left + width, top + height

    def look(self):
        return np.array(screenshot().crop(self.box()))

    def click(self, x, y):
        self.point(x, y)
        xdotool("click", 1)

    def press(self, *keys):
        xdotool("key", "--delay", 80, *keys)

    def enter(self, text):
        """Replaces the text of the field that has the focus."""
        self.press("ctrl+a")
        xdotool("type", "--", text)
        self.press("Tab")

    def pid(self):
        return int(xdotool("getwindowpid", self.id))

    def wait_until_closed(self):
        wait_for(lambda: self.id not in find_windows(self.title),
                 f"{self.title} to close")


def alongside(user, blocking_call, give_up):
    """Runs `user` on a thread during a call to GIMP, and returns its value.

    `user` must not call GIMP itself. If it fails, `give_up` ends the call.
    """
    failures = []

    def act():
        try:
            user()
        except Exception as failure:
            failures.append(failure)
            give_up()

    thread = threading.Thread(target=act)
    thread.start()
    try:
        return blocking_call()
    finally:
        thread.join()
        if failures:
            raise failures[0]
