"""Measures the player on a 200x50 terminal: frame rate, the delay of a key, and CPU while paused.

Usage: python3 bench/player.py [build/life]

The terminal is a pseudo-terminal that this script drains, so the figures are the player's own, and
leave out the time that a terminal emulator takes to paint.
"""
import fcntl
import os
import pty
import random
import select
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator

from timing import golly_patterns, print_heading, print_row

COLUMNS, ROWS = 200, 50
BEGIN_FRAME, END_FRAME = b"\033[?2026h", b"\033[?2026l"
SECONDS = 4.0
PATIENCE = 30.0


class Player:
    def __init__(self, pid: int, descriptor: int) -> None:
        self.pid = pid
        self.descriptor = descriptor
        self.unread = b""

    def press(self, keys: str) -> None:
        os.write(self.descriptor, keys.encode())

    def frames(self, seconds: float) -> Iterator[bytes]:
        """What each frame of the next while sends. Those that change nothing are left out."""
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            if END_FRAME in self.unread:
                frame, _, self.unread = self.unread.partition(END_FRAME)
                if changes := frame.partition(BEGIN_FRAME)[2]:
                    yield changes
            elif select.select([self.descriptor], [], [], left)[0]:
                self.unread += os.read(self.descriptor, 1 << 16)

    def idle(self, seconds: float) -> None:
        for _ in self.frames(seconds):
            pass

    def answer_time(self, keys: str, *signs: bytes) -> float:
        """How long it is from the keys to the end of the first frame that holds one of `signs`."""
        start = time.perf_counter()
        self.press(keys)
        for frame in self.frames(PATIENCE):
            if any(sign in frame for sign in signs):
                return time.perf_counter() - start
        sys.exit(f"the player never answered {keys!r} with one of {signs!r}")

    def cpu_seconds(self) -> float:
        """Exact on Linux; elsewhere as fine as ps reports it."""
        threads = list(Path(f"/proc/{self.pid}/task").glob("*/schedstat"))
        if threads:
            return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
        clock = subprocess.check_output(["ps", "-o", "time=", "-p", str(self.pid)], text=True)
        return sum(float(part) * 60.0**i for i, part in enumerate(reversed(clock.split(":"))))


@contextmanager
def playing(life: str, *arguments: str) -> Iterator[Player]:
    with tempfile.TemporaryDirectory() as state:
        pid, descriptor = pty.fork()
        if pid == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
            os.execve(life, [life, "play", *arguments],
                      {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": state})
        try:
            player = Player(pid, descriptor)
            player.answer_time("", b"Paused")
            player.idle(0.5)
            yield player
        finally:
            os.kill(pid, signal.SIGKILL)
            os.close(descriptor)
            os.waitpid(pid, 0)


def measure_frames(life: str) -> None:
    print_heading("A running 2048x2048 soup, asked for 64 generations a second",
                  "View", "Frames a second", "Output a frame", "CPU")
    for view, keys in [("The whole soup", ""), ("Braille", "1[["), ("Half blocks", "1["),
                       ("Two columns a cell", "1")]:
        with playing(life, "random:2048x2048", "--seed", "1") as player:
            player.press(keys + "++ ")
            player.idle(0.5)
            before = player.cpu_seconds()
            sizes = [len(frame) for frame in player.frames(SECONDS)]
            print_row(view, f"{len(sizes) / SECONDS:.0f}", f"{statistics.mean(sizes) / 1e3:.0f} kB",
                      f"{(player.cpu_seconds() - before) / SECONDS:.0%}")


def measure_keys(life: str, source: Path) -> None:
    """Help is the interface's own answer. Pausing also needs the engine to break off its step."""
    print_heading(f"Keys during hyperspeed on {source.name}", "Key", "Median", "Slowest", "Presses")
    chance = random.Random(1)
    helps, pauses = [], []
    with playing(life, str(source)) as player:
        for _ in range(10):
            player.press("0")
            player.idle(0.3)
            player.answer_time("*", b"Playing")
            for _ in range(10):
                player.idle(chance.uniform(0.1, 0.4))
                helps.append(player.answer_time("?", b"Keys"))
                player.press("q")
            player.idle(0.1)
            pauses.append(player.answer_time(" ", b"Paused"))
            player.press("*")
    for name, delays in ("`?` (help)", helps), ("Space (pause)", pauses):
        print_row(name, f"{statistics.median(delays) * 1e3:.0f} ms", f"{max(delays) * 1e3:.0f} ms",
                  len(delays))


def measure_rest(life: str) -> None:
    print_heading(f"Paused for {SECONDS:.0f} s after a run", "Pattern", "CPU time")
    with playing(life, "random:2048x2048", "--seed", "1") as player:
        player.answer_time(" ", b"Playing")
        player.idle(1)
        player.answer_time(" ", b"Paused")
        player.idle(0.5)
        before = player.cpu_seconds()
        player.idle(SECONDS)
        print_row("2048x2048 soup", f"{(player.cpu_seconds() - before) * 1e3:.2f} ms")


def main() -> None:
    life = os.path.abspath(sys.argv[1] if len(sys.argv) > 1 else "build/life")
    measure_frames(life)
    patterns = golly_patterns()
    if patterns is None:
        print("\nGolly is not installed, so keys were not timed on its metapixel-galaxy.")
    else:
        measure_keys(life, next(patterns.rglob("metapixel-galaxy.mc*")))
    measure_rest(life)


if __name__ == "__main__":
    main()
