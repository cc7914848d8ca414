"""Liven's dialog, opened from GIMP's window as a user opens it.

GIMP runs the command by itself, so a test can call GIMP while it is open.
"""

import os
import re
import signal
import threading
from pathlib import Path

from desktop import (Window, accept_chooser, find_windows, press, wait_for,
                     xdotool)
from studio import Case, Gimp

SCENE_TITLE = "^Animate Scene$"
FRAMES_TITLE = "^Apply to Frames$"
PROGRESS_TITLE = "^Rendering frames$"
REPLACE_TITLE = "^Replace Files$"
# Liven is the last item in the Filters menu.
LIVEN_MENU = "alt+r", "Up", "Right"
COMMAND_KEYS = {SCENE_TITLE: (*LIVEN_MENU, "a"),
                FRAMES_TITLE: (*LIVEN_MENU, "l")}
EXPORT_AGAIN_KEYS = *LIVEN_MENU, "e"
MOST_DISPLAYS = 60

displays = {}


def get_title(image):
    return rf".-{image.get_id()}\.[0-9]+ .*GIMP$"


def show(image):
    """Brings the image to the front, and returns GIMP's window."""
    display = displays.get(image.get_id())
    if not display or not display.is_valid():
        display = displays[image.get_id()] = Gimp.Display.new(image)
    display.present()
    Gimp.displays_flush()
    return Window(get_title(image))


def open_from_menu(path):
    """Only then does GIMP know the file."""
    Window("GIMP$|^GNU Image").press("ctrl+o")
    Window("^Open Image$").press("ctrl+l")
    xdotool("type", "--delay", 1, path)
    accept_chooser("^Open Image$")
    Window(rf"{path.stem}.*GIMP$")
    image, = Gimp.get_images()
    return image


def close_images():
    # GIMP has no call that lists its displays.
    for number in range(MOST_DISPLAYS, 0, -1):
        if Gimp.Display.id_is_valid(number) and Gimp.get_images():
            Gimp.Display.get_by_id(number).delete()
    displays.clear()


def list_drafts():
    """The files in which the dialog keeps what it has not kept yet."""
    folder = Path(Gimp.directory(), "liven-drafts")
    return [*folder.glob("*.scene"), *folder.glob("*.frames")]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


def kill_plug_ins():
    """Ends those that have a window of Liven's open on the tests' screen."""
    titles = *COMMAND_KEYS, PROGRESS_TITLE, REPLACE_TITLE
    for window in find_windows("|".join(titles)):
        pid = xdotool("getwindowpid", window)
        if pid and not has_ended(int(pid)):
            os.kill(int(pid), signal.SIGKILL)
            wait_for(lambda: has_ended(int(pid)), "the plug-in to end")


class Dialog(Window):
    def __init__(self, image, title=SCENE_TITLE, answer=None):
        """`answer` is for the offer of the changes from last time."""
        show(image).press(*COMMAND_KEYS[title])
        if answer:
            Window("^Restore Changes$").push(answer)
        super().__init__(title)
        self.process = self.pid()

    def page(self, name):
        tab = self.find(name, "page tab")
        tab.click()
        wait_for(lambda: tab.has_state("selected"), name)

    def add_effect(self, words, on=None):
        """Adds the first look that the gallery finds, such as "sway flag"."""
        self.push("Add Effect…")
        gallery = Window("^Add Effect$")
        if on:
            gallery.choose("Add to", on)
        xdotool("type", words)
        press("Return")
        gallery.wait_until_closed()
        self.focus()

    def wait_until_rendered(self):
        """Returns the line that describes the result."""
        wait_for(lambda: "Rendering…" not in self.names(), "the whole loop")
        return self.find(r"(\d+ frames? of|A sheet of|Nothing moves) .*").name

    def name_file(self, path):
        """Starts an export. With no path it takes the name that is offered."""
        self.push("Export…")
        chooser = Window("^Export Animation$")
        if path:
            press("ctrl+a")
            xdotool("type", "--delay", 1, "--", path)
        accept_chooser(chooser.title)

    def export(self, path, replace=False):
        """Returns the line that tells the file's size."""
        self.name_file(path)
        if replace:
            Window(REPLACE_TITLE).push("Replace")
        name = re.escape(Path(path).name) if path else ""
        line = self.find(f"Exported {name}.*").name
        self.focus()
        return line

    def wait_until_ended(self):
        wait_for(lambda: has_ended(self.process), "the plug-in to end")

    def kill(self):
        """As a crash would, but not in the middle of passing a tile, which
        brings GIMP down too. GIMP answers others only between tiles."""
        def stop_between_tiles():
            os.kill(self.process, signal.SIGSTOP)
            going_on = threading.Timer(1, os.kill,
                                       (self.process, signal.SIGCONT))
            going_on.start()
            for _ in range(3):
                Gimp.get_images()
            stopped = going_on.is_alive()
            going_on.cancel()
            return stopped

        wait_for(stop_between_tiles, "a moment between tiles")
        os.kill(self.process, signal.SIGKILL)
        self.wait_until_ended()

    def finish(self, button):
        """Closes the dialog, and waits until its work in GIMP is done."""
        self.push(button, "button")
        self.wait_until_ended()

    def discard(self):
        """Cancels a dialog that has changes."""
        self.push("Cancel", "button")
        Window("^Keep Changes$").push("Discard")
        self.wait_until_ended()


class WindowCase(Case):
    """Leaves GIMP with no dialog and no image, even after a failure."""

    def setUp(self):
        super().setUp()
        self.addCleanup(self.clear_desktop)

    def tearDown(self):
        self.clear_desktop()
        super().tearDown()

    def clear_desktop(self):
        xdotool("mouseup", 1)
        kill_plug_ins()
        close_images()
        for path in list_drafts():
            path.unlink()
