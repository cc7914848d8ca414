"""Nothing that goes wrong may damage a file."""

import os
import resource
import signal
import subprocess
import time

from command import LIVEN, SLIDE, CommandTest, needs, noise, sprite


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))


class Safety(CommandTest):
    def check_full_disk(self, name, cause, *words):
        self.liven("in.png -o warm.gif --frames 1")
        self.save("in.png", noise(200, 200))
        (self.folder / name.replace("%d", "0")).write_text("precious")
        self.refuses(f"Cannot write.*{cause}",
                     f"in.png --frames 4 -o {name}", *words, "--", *SLIDE,
                     preexec_fn=small_disk)

    def test_full_disk(self):
        for name in "a.gif", "a.webp", "%d.png":
            self.check_full_disk(name, "File too large")
        self.check_full_disk("a.png", "File too large", "--sheet",
                             "--json", "a.json")

    @needs("ffmpeg")
    def test_full_disk_under_ffmpeg(self):
        for name in "a.mp4", "a.apng":
            self.check_full_disk(name, "ffmpeg")

    def test_late_failure_replaces_no_frame(self):
        for number in range(3):
            self.save(f"{number}.png", noise(64, 64))
        last = self.folder / "2.png"
        last.write_bytes(last.read_bytes()[:5000])
        for out in "%d.png", "a.webp":
            self.refuses("2.png.*truncated", f"%d.png -o {out} -- invert")

    def check_interrupt(self, name, number):
        self.save("in.png", noise(400, 400))
        (self.folder / name.replace("%d", "0")).write_text("precious")
        before = self.snapshot()
        with subprocess.Popen(
                [LIVEN, "in.png", "-o", name, "--frames", "10000", "--",
                 *SLIDE], cwd=self.folder) as process:
            while (process.poll() is None
                   and not list(self.folder.glob(".liven-*"))):
                time.sleep(0.02)
            time.sleep(0.3)
            process.send_signal(number)
        self.assertEqual(process.returncode, -number)
        self.assertTrue(self.snapshot() == before, "files were changed")

    def test_interrupt(self):
        self.check_interrupt("a.gif", signal.SIGINT)
        self.check_interrupt("%d.png", signal.SIGTERM)

    @needs("ffmpeg")
    def test_interrupt_under_ffmpeg(self):
        self.check_interrupt("a.mp4", signal.SIGINT)

    def test_in_place_through_a_link(self):
        self.save("a.gif", sprite(), sprite(1), disposal=2)
        (self.folder / "a.gif").chmod(0o640)
        link = self.folder / "link.gif"
        link.symlink_to("a.gif")
        self.liven("a.gif -o link.gif --repeat 2")
        self.assertFrames(self.read("a.gif")[0], [sprite(), sprite(1)] * 2)
        self.assertTrue(link.is_symlink())
        self.assertEqual(link.stat().st_mode & 0o777, 0o640)

    def test_only_ordinary_files_are_replaced(self):
        os.mkfifo(self.folder / "a.gif")
        self.refuses("not an ordinary file", "in.png -o a.gif")

    def check_names(self, extension):
        for stem in ("é ü", "50%done", "my%20dog%s", "-dash", "a[0]",
                     "$(touch x);'`", "pipe:1"):
            with self.subTest(stem):
                self.save(f"{stem}.PNG", sprite())
                self.liven("--frames 1", f"{stem}.PNG", "-o",
                           f"{stem}.{extension}", env={"LC_ALL": "C"})
                self.assertFrames(self.read(f"{stem}.{extension}")[0],
                                  [sprite()])
        self.assertFalse((self.folder / "x").exists())

    def test_odd_names(self):
        self.check_names("Png")

    @needs("ffmpeg")
    def test_odd_names_under_ffmpeg(self):
        self.check_names("APNG")
