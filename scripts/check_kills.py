#!/usr/bin/env python3
"""Kill checkpointed runs with SIGKILL at random moments, and check that nothing is lost.

Checkpoints are written every few milliseconds, so that many kills land in the middle of one. After
each kill the file must load, be no older than before, and hold exactly the cells that an unbroken
run has at its generation. Each job is then resumed until it ends, on the unbroken run's result.
"""
import argparse
import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

# The pattern and its options, the generations to run, and the checkpoint's name.
JOBS = [
    ("random:256x256 --seed 1 --rule B34/S34:T256,256", 20000, "torus.rle"),
    ("random:200x200 --seed 2", 6000, "soup.mc"),
    ("random:96x96 --seed 3 --rule 345/2/4:K96*,96", 6000, "generations.mc.gz"),
    ("random:128x128 --seed 4 --rule B017/S1:P128,128", 20001, "flashing.rle.gz"),
]


class Trial:
    """One job, in a folder of its own."""

    def __init__(self, life: Path, folder: Path, job: tuple[str, int, str]) -> None:
        self.life, self.folder = life, folder
        self.source, self.generations, self.name = job[0].split(), job[1], job[2]
        self.reached = -1
        start = time.monotonic()
        self.unbroken = self.cells(*self.source, "--gens", str(self.generations))
        self.seconds = time.monotonic() - start

    def output(self, *args: str) -> str:
        done = subprocess.run([self.life, *args], cwd=self.folder, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(f"life {' '.join(args)}: {done.stderr}")
        return done.stdout

    def cells(self, *args: str) -> list[str]:
        """The rule, position, generation and cells that a run ends on."""
        lines = self.output("run", *args, "-o", "-").splitlines()
        return [line for line in lines if line.startswith("#CXRLE") or not line.startswith("#")]

    def run_for(self, seconds: float) -> bool:
        """Starts or resumes the job. Gives whether it had to be killed."""
        words = ["run", *self.source, "--gens", str(self.generations), "-o", "result.rle",
                 "--checkpoint", self.name, "--checkpoint-every", "2ms"]
        try:
            done = subprocess.run([self.life, *words], cwd=self.folder, capture_output=True,
                                  text=True, timeout=seconds)
        except subprocess.TimeoutExpired:
            return True
        if done.returncode != 0:
            sys.exit(f"{self.name}: the run did not resume: {done.stderr}")
        return False

    def check_checkpoint(self) -> str:
        """Gives what kind of moment the kill came at."""
        if self.reached < 0 and not (self.folder / self.name).exists():
            return "before the first checkpoint"
        before = self.reached
        self.reached = int(json.loads(self.output("info", self.name, "--json"))["generation"])
        if self.reached < before:
            sys.exit(f"{self.name}: went back from generation {before} to {self.reached}")
        wanted = self.cells(*self.source, "--gens", str(self.reached))
        if self.cells(self.name, "--gens", "0") != wanted:
            sys.exit(f"{self.name}: wrong cells at generation {self.reached}")
        return "after new progress" if self.reached > before else "before new progress"

    def finish(self) -> None:
        result = self.cells(*self.source, "--gens", str(self.generations),
                            "--checkpoint", self.name)
        if result != self.unbroken:
            sys.exit(f"{self.name}: the result differs from that of an unbroken run")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("life", type=Path, help="the program, such as build/life")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    kills_a_job = min(10, max(2, options.kills // len(JOBS)))
    moments: Counter[str] = Counter()
    jobs = 0
    for job in itertools.cycle(JOBS):
        if moments.total() == options.kills:
            break
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(options.life.resolve(), Path(folder), job)
            for _ in range(min(kills_a_job, options.kills - moments.total())):
                if not trial.run_for(chance.uniform(0, 0.03 + trial.seconds / 4)):
                    break
                moments[trial.check_checkpoint()] += 1
            trial.finish()
        jobs += 1
    print(f"{options.kills} kills in {jobs} jobs: every checkpoint was whole and right, and every "
          "job ended on the cells of an unbroken run")
    for moment, count in moments.most_common():
        print(f"{count:5} {moment}")


if __name__ == "__main__":
    main()
