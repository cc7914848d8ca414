"""Drives GIMP's windows as a user does, and looks at them.

The pointer and the keys are real, through xdotool. A plug-in's widgets are
found by the names that a screen reader would speak, through AT-SPI.
"""

import contextlib
import os
import re
import subprocess
import threading
import time

import gi
import numpy as np
from PIL import ImageGrab

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

PATIENCE = int(os.environ.get("LIVEN_PATIENCE", 60))
Atspi.set_timeout(PATIENCE * 1000, -1)


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], text=True,
                          capture_output=True).stdout


def wait_for(condition, what):
    """Returns the condition's first true value. `what` may be a function."""
    deadline = time.monotonic() + PATIENCE
    pause = 0.02
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("waited in vain for "
                                 + (what() if callable(what) else what))
        time.sleep(pause)
        pause = min(pause * 1.5, 0.5)
    return value


def find_windows(title):
    return xdotool("search", "--onlyvisible", "--name", title).split()


def screenshot():
    return ImageGrab.grab().convert("RGB")


def press(*keys):
    xdotool("key", *keys)


def accept_chooser(title):
    """GTK's file chooser drops a Return while it reads a folder. But a Return
    too many reaches it as it closes, or answers the window that comes next."""
    def closes():
        press("Return")
        for _ in range(30):
            time.sleep(0.1)
            if not find_windows(title):
                return True

    wait_for(closes, "the chooser to close")


def drag(points, button=1):
    """Draws through places on the screen, with a button held."""
    first, *others = [("mousemove", round(x), round(y)) for x, y in points]
    xdotool(*first, "mousedown", button,
            *(word for move in others for word in (*move, "sleep", 0.02)),
            "mouseup", button)


def children(accessible):
    return filter(None, map(accessible.get_child_at_index,
                            range(accessible.get_child_count())))


class Widget:
    def __init__(self, accessible):
        self.accessible = accessible
        self.role = accessible.get_role_name()
        self.name = accessible.get_name() or accessible.get_description()

    def has_state(self, name):
        """Such as "sensitive", "checked", "selected" or "focused"."""
        self.accessible.clear_cache_single()
        return self.accessible.get_state_set().contains(
            getattr(Atspi.StateType, name.upper()))

    def text(self):
        """What a field holds, or what a menu of choices shows."""
        if self.role == "combo box":
            chosen = Atspi.Selection.get_selected_child(self.accessible, 0)
            return chosen.get_name()
        return Atspi.Text.get_text(self.accessible, 0, -1)

    def box(self):
        box = self.accessible.get_extents(Atspi.CoordType.SCREEN)
        return box.x, box.y, box.x + box.width, box.y + box.height

    def size(self):
        left, top, right, bottom = self.box()
        return right - left, bottom - top

    def place(self, across=0.5, down=0.5):
        """On the screen, from shares of the widget's width and height."""
        left, top, right, bottom = self.box()
        return (round(left + across * (right - left)),
                round(top + down * (bottom - top)))

    def look(self):
        return np.array(screenshot().crop(self.box()))

    def click(self):
        wait_for(lambda: self.has_state("sensitive"), f"{self.name} to work")
        xdotool("mousemove", *self.place(), "click", 1)

    def fill(self, text):
        self.accessible.grab_focus()
        wait_for(lambda: self.has_state("focused"), f"{self.name}'s focus")
        press("ctrl+a", "BackSpace")
        xdotool("type", "--", text)
        press("Tab")
        wait_for(lambda: not self.has_state("focused"), f"{text} to be typed")

    def choose(self, text):
        """A choice may be offered only once work in the background is done."""
        def offered():
            menu, = children(self.accessible)
            with contextlib.suppress(GLib.Error):  # It is being filled anew.
                names = [item.get_name().strip() for item in children(menu)]
                return text in names and names

        names = wait_for(offered, f"the choice {text!r} in {self.name}")
        Atspi.Selection.select_child(self.accessible, names.index(text))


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

    def resize(self, width, height):
        xdotool("windowsize", self.id, width, height)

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
        press(*keys)

    def enter(self, text):
        """Replaces the text of the field that has the focus."""
        press("ctrl+a")
        xdotool("type", "--", text)
        press("Tab")

    def pid(self):
        return int(xdotool("getwindowpid", self.id))

    def wait_until_closed(self):
        wait_for(lambda: self.id not in find_windows(self.title),
                 f"{self.title} to close")

    def tops(self):
        """GTK names a message for its kind, and a menu's window not at all."""
        tops = [top for program in children(Atspi.get_desktop(0))
                for top in children(program)]
        own = ([top for top in tops if re.search(self.title, top.get_name())]
               or [top for top in tops if top.get_role() == Atspi.Role.ALERT])
        return own + [top for top in tops
                      if top.get_role() == Atspi.Role.WINDOW]

    def widgets(self):
        """The named widgets that are in view, with those of an open menu."""
        rule = Atspi.MatchRule.new(
            Atspi.StateSet.new([Atspi.StateType.SHOWING]),
            Atspi.CollectionMatchType.ALL, None, Atspi.CollectionMatchType.ALL,
            [Atspi.Role.FILLER, Atspi.Role.PANEL],
            Atspi.CollectionMatchType.NONE, None,
            Atspi.CollectionMatchType.ALL, False)
        try:
            found = [Widget(accessible) for top in self.tops()
                     for accessible in top.get_matches(
                         rule, Atspi.CollectionSortOrder.CANONICAL, 0, True)]
        except GLib.Error:  # One has gone meanwhile.
            return []
        return [widget for widget in found if widget.name]

    def names(self):
        return [widget.name for widget in wait_for(self.widgets, self.title)]

    def find(self, name, role=None):
        """Waits for a widget whose whole name matches a regular expression.

        A control comes before the label of the same name.
        """
        def search():
            found = [widget for widget in self.widgets()
                     if re.fullmatch(name, widget.name, re.DOTALL)
                     and role in (None, widget.role)]
            return min(found, key=lambda widget: widget.role == "label",
                       default=None)

        return wait_for(search, lambda: f"{name!r} among {self.names()}")

    def wait_for_text(self, name, text):
        wait_for(lambda: self.find(name).text() == text,
                 lambda: f"{text!r}, not {self.find(name).text()!r}")

    def push(self, name, role=None):
        self.find(name, role).click()

    def fill(self, name, text):
        self.find(name).fill(str(text))

    def choose(self, name, text):
        self.find(name, "combo box").choose(text)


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
