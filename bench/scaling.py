#!/usr/bin/env python3
"""Checks that ten times the input costs about ten times the CPU time and memory.

Each reader and engine gets a random square, and then one of ten times its area. What the program
costs when it has nothing to do is taken off both. Needs GNU time, as the peak memory that Python
reports for a child is never below its own.
"""
import argparse
import math
import random
import resource
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Sequence

sys.dont_write_bytecode = True
from timing import print_heading, print_row, timed  # noqa: E402

FACTOR = 10
WORST_RATIO = 25  # a cost that grew with the square would give 100
Arguments = Sequence[object]


def cpu_seconds(command: Arguments) -> float:
    """Unlike the time on the clock, this changes little when the machine is busy."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    timed(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


@dataclass
class Cost:
    seconds: float
    megabytes: float


@dataclass
class Scaling:
    life: Path
    scratch: Path
    rounds: int

    def cost(self, arguments: Arguments) -> Cost:
        report = self.scratch / "memory"
        command = ["time", "-f", "%M", "-o", report, self.life, *arguments, "--threads", 1]
        seconds = min(cpu_seconds(command) for _ in range(self.rounds))
        return Cost(seconds, int(report.read_text()) / 1024)

    def compare(self, name: str, side: int, job: Callable[[int], Arguments]) -> bool:
        idle = self.cost(["info", "block"])
        small, large = (self.cost(job(each)) for each in (side, round(side * math.sqrt(FACTOR))))
        time = (large.seconds - idle.seconds) / (small.seconds - idle.seconds)
        memory = (large.megabytes - idle.megabytes) / max(small.megabytes - idle.megabytes, 0.1)
        print_row(name, f"{side}x{side}", f"{small.seconds:.2f} s", f"{large.seconds:.2f} s",
                  f"{time:.1f}", f"{small.megabytes:.0f} MB", f"{large.megabytes:.0f} MB",
                  f"{memory:.1f}")
        return max(time, memory) <= WORST_RATIO

    def reader(self, name: str, side: int, form: str,
               rewrite: Callable[[str], str] = str, suffix: str = "") -> bool:
        def job(side: int) -> Arguments:
            path = self.scratch / f"input{suffix}"
            timed([self.life, "convert", f"random:{side}x{side}", path, "--seed", 1,
                   "--format", form])
            if rewrite is not str:
                path.write_text(rewrite(path.read_text()))
            return ["info", path]
        return self.compare(name, side, job)

    def engine(self, name: str, side: int, generations: int, bounded: bool) -> bool:
        def job(side: int) -> Arguments:
            board = ["--size", f"{side}x{side}", "--wrap"] if bounded else []
            return ["run", f"random:{side}x{side}", "--seed", 1, "--gens", generations,
                    "--engine", name, *board]
        return self.compare(f"{name}, {generations} generations", side, job)


def on_one_line(rle: str) -> str:
    header, cells = rle.split("\n", 1)
    return header + " " + cells.replace("\n", "")


def as_mcell(rle: str) -> str:
    cells = rle.split("\n", 1)[1].rstrip("!\n").translate(str.maketrans("bo", ".A"))
    return "#MCell 4.20\n#L " + cells.replace("\n", "\n#L ")


def as_apgcode(plaintext: str) -> str:
    """A code of the picture's size. It names a rule, so its period is not checked."""
    side = plaintext.index("\n")
    digits = random.Random(1).choices("0123456789abcdefghijklmnopqrstuv", k=side * side // 5)
    strips = ("".join(digits[i:i + side]) for i in range(0, len(digits), side))
    return "#R B3/S23\nxp2_" + "z".join(strips)


def shuffled(life106: str) -> str:
    header, *pairs = life106.splitlines()
    random.Random(1).shuffle(pairs)
    return "\n".join([header, *pairs])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("life", type=Path)
    parser.add_argument("--rounds", type=int, default=3, help="the fastest one counts")
    options = parser.parse_args()
    if not shutil.which("time"):
        sys.exit("GNU time is not installed")
    print_heading(f"The cost of {FACTOR} times the input", "Reader or engine", "Smaller input",
                  "Time", "Larger", "Ratio", "Memory", "Larger", "Ratio")
    with tempfile.TemporaryDirectory() as scratch:
        run = Scaling(options.life.resolve(), Path(scratch), options.rounds)
        passed = [
            run.reader("RLE", 3000, "rle"),
            run.reader("RLE on one line", 3000, "rle", on_one_line),
            run.reader("RLE in gzip", 2000, "rle", suffix=".gz"),
            run.reader("Plaintext", 3000, "cells"),
            run.reader("Life 1.05", 3000, "life105"),
            run.reader("Life 1.06", 1500, "life106"),
            run.reader("Life 1.06, shuffled", 1000, "life106", shuffled),
            run.reader("Macrocell", 3000, "mc"),
            run.reader("MCell", 3000, "rle", as_mcell),
            run.reader("apgcode", 2000, "cells", as_apgcode),
            run.engine("reference", 500, 10, bounded=True),
            run.engine("dense", 4000, 300, bounded=True),
            run.engine("tiles", 2000, 300, bounded=False),
            run.engine("patches", 2000, 300, bounded=False),
            run.engine("hashlife", 1000, 256, bounded=False),
        ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
